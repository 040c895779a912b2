import { useState } from "preact/hooks";
import { changeDocuments } from "../../documents/fitting.js";
import { levels } from "../../documents/subsets.js";
import { job } from "../../state/jobs.js";
import { show } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { Confirm } from "../../ui/Confirm.jsx";
import { counted } from "../../ui/format.js";

/** @param {string[]} documents */
const remove = (documents) =>
  changeDocuments("Removing the copies", async (step) => {
    await step("editing.remove", { documents });
    show({ selection: null });
    await step("model.refit", { changes: {} });
  });

/** @param {{ids: string[]}} props */
export function RemoveCopies({ ids }) {
  const [asking, setAsking] = useState(false);
  // A change to a subset would be lost on going back.
  if (levels.value.length)
    return <p class="help">Go back to all the documents to remove copies.</p>;
  const label = `Remove ${counted(ids.length, "copy", "copies")}`;
  return (
    <>
      <Button icon="trash" disabled={Boolean(job.value)} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          title={`${label}?`}
          verb="Remove and refit"
          onConfirm={() => remove(ids)}
          onClose={() => setAsking(false)}
        >
          They leave this project, and the earliest of each stays. Your files are not changed.
          Duplicates, in the Terms tab, lists every one.
        </Confirm>
      )}
    </>
  );
}
