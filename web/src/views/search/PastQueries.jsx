import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { Button } from "../../ui/Button.jsx";
import { Dialog } from "../../ui/Dialog.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { counted } from "../../ui/format.js";
import { Callout } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";

const NAME = "past_queries";

/** @param {{onClose: () => unknown}} props */
export function PastQueries({ onClose }) {
  const saved = useReply("model.annotation", { name: NAME });
  const [edited, setEdited] = useState(/** @type {string | null} */ (null));
  const [problem, setProblem] = useState("");
  /** @type {string} */
  const text = edited ?? saved.data?.join("\n") ?? "";
  const queries = [...new Set(text.split("\n").flatMap((line) => line.trim() || []))];
  const report = (/** @type {Error} */ error) => setProblem(error.message);

  const load = (/** @type {File[]} */ [file]) =>
    call("search.read_queries", { name: file.name, data: file }).then((read) => {
      setProblem("");
      setEdited([...queries, ...read].join("\n"));
    }, report);

  const save = () =>
    call("model.annotate", { name: NAME, value: queries.length ? queries : null }).then(
      onClose,
      report,
    );

  return (
    <Dialog
      title="Past queries"
      onClose={onClose}
      actions={
        <>
          <FileButton onFiles={load}>Load a file</FileButton>
          <span class="grow" />
          <Button look="primary" disabled={saved.loading} onClick={save}>
            Keep {counted(queries.length, "query", "queries")}
          </Button>
        </>
      }
    >
      <p>
        Paste what people have searched for, one a line. Each search then lists the similar ones,
        and can use their words too. They are saved with the model.
      </p>
      <textarea
        aria-label="Earlier searches, one a line"
        rows={10}
        value={text}
        readOnly={saved.loading}
        onInput={({ currentTarget }) => setEdited(currentTarget.value)}
      />
      {problem && <Callout tone="problem">{problem}</Callout>}
    </Dialog>
  );
}
