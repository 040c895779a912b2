import { useState } from "preact/hooks";
import { job } from "../state/jobs.js";
import { Button } from "../ui/Button.jsx";
import { Confirm } from "../ui/Confirm.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { capitalised, documentName } from "../ui/format.js";
import { JobStatus } from "../ui/JobStatus.jsx";
import { Await } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { changeDocuments, removeDocument, whyLocked } from "./fitting.js";

/** @param {{id: string, iconsOnly?: boolean}} props */
export function DocumentActions({ id, iconsOnly }) {
  const [doing, setDoing] = useState(/** @type {"edit" | "remove" | null} */ (null));
  const close = () => setDoing(null);
  const name = documentName(id);
  if (whyLocked.value && !doing) return null;
  const look = iconsOnly ? "quiet" : undefined;
  return (
    <>
      <Button look={look} small icon="edit" label={`Edit ${name}`} onClick={() => setDoing("edit")}>
        {!iconsOnly && "Edit"}
      </Button>
      <Button
        look={look}
        small
        icon="trash"
        label={`Remove ${name}`}
        onClick={() => setDoing("remove")}
      >
        {!iconsOnly && "Remove"}
      </Button>
      {doing === "edit" && <Editor id={id} onClose={close} />}
      {doing === "remove" && (
        <Confirm
          title={`Remove ${name}?`}
          verb="Remove"
          onConfirm={() => removeDocument(id)}
          onClose={close}
        >
          It leaves this project. The file that it came from is not changed.
        </Confirm>
      )}
    </>
  );
}

/** @param {{id: string, onClose: () => void}} props */
function Editor({ id, onClose }) {
  const reply = useReply("editing.fields", { document: id });
  const [edited, setEdited] = useState(/** @type {[string, string][] | null} */ (null));

  async function save() {
    const saved = await changeDocuments("Saving the document", (step) =>
      step("editing.edit", { document: id, values: edited }),
    );
    if (saved) onClose();
  }

  /** @param {[string, string][]} values */
  const form = (values) =>
    values.map(([name, text], index) => (
      <label class="field" key={name}>
        {capitalised(name)}
        <textarea
          rows={name === "title" ? 1 : 8}
          value={text}
          onInput={({ currentTarget }) =>
            setEdited(values.with(index, [name, currentTarget.value]))
          }
        />
      </label>
    ));
  const action = (
    <Button look="primary" disabled={!edited || Boolean(job.value)} onClick={save}>
      Save
    </Button>
  );
  return (
    <Dialog title={`Edit ${documentName(id)}`} onClose={onClose} actions={action}>
      {edited ? form(edited) : <Await reply={reply}>{form}</Await>}
      <JobStatus />
    </Dialog>
  );
}
