import { useState } from "preact/hooks";
import { job } from "../state/jobs.js";
import { tell } from "../state/toasts.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { counted } from "../ui/format.js";
import { JobStatus } from "../ui/JobStatus.jsx";
import { hasSources, readingOf } from "./draft.js";
import { picked } from "./dropping.js";
import { changeDocuments, reportUnread } from "./fitting.js";

/** @param {{onClose: () => void}} props */
export function AddDocuments({ onClose }) {
  const [text, setText] = useState("");
  const [files, setFiles] = useState(/** @type {import("./draft.js").AddedFile[]} */ ([]));

  /** @param {boolean} refit */
  async function add(refit) {
    const done = await changeDocuments("Adding documents", async (step) => {
      const added = await step("editing.add", { ...readingOf({ text, files }), refit });
      tell(`Added ${counted(added.documents, "document")}.`);
      reportUnread(added.files);
    });
    if (done) onClose();
  }

  const barred = !hasSources({ text, files }) || Boolean(job.value);
  const actions = (
    <>
      <Button disabled={barred} onClick={() => add(true)}>
        Add and refit
      </Button>
      <Button look="primary" disabled={barred} onClick={() => add(false)}>
        Fold in
      </Button>
    </>
  );
  return (
    <Dialog title="Add to the model" onClose={onClose} actions={actions}>
      <label class="field">
        New text
        <textarea
          rows={6}
          placeholder="One document a line or paragraph"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div class="row">
        <FileButton multiple onFiles={(chosen) => setFiles(picked(chosen))}>
          Choose files
        </FileButton>
        <span class="ellipsis help">{files.map(({ name }) => name).join(", ")}</span>
      </div>
      <p class="help">
        Folding in is instant: it places the new documents in the present dimensions, and ignores
        words that the model does not know. A refit learns those words too.
      </p>
      <JobStatus />
    </Dialog>
  );
}
