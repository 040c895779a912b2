import { useEffect, useState } from "preact/hooks";
import { model } from "../state/model.js";
import { select } from "../state/view.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { documentName } from "../ui/format.js";
import { JobStatus } from "../ui/JobStatus.jsx";
import { Pager } from "../ui/paging.jsx";
import { Await, Empty, Notices } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { AddDocuments } from "./AddDocuments.jsx";
import { DocumentActions } from "./DocumentActions.jsx";
import { analyse, whyLocked } from "./fitting.js";

const PAGE = 50;

/** @param {{onClose: () => void}} props */
export function DocumentList({ onClose }) {
  const [{ containing, start }, setPlace] = useState({ containing: "", start: 0 });
  const [adding, setAdding] = useState(false);
  const reply = useReply("editing.listing", { containing, start, count: PAGE });
  const total = reply.data?.total ?? 0;
  // Removing the last page's only document leaves that page empty.
  useEffect(() => {
    if (total && start >= total) setPlace({ containing, start: start - PAGE });
  }, [total]);
  const folding = model.value?.notices.filter(({ code }) => /^(folded|ignored)/.test(code));

  /** @param {string} id */
  function view(id) {
    onClose();
    select({ kind: "document", id });
  }

  const actions = total > 0 && (
    <Pager
      start={start}
      size={PAGE}
      total={total}
      onStart={(to) => setPlace({ containing, start: to })}
    />
  );
  return (
    <Dialog wide title="Document list" onClose={onClose} actions={actions}>
      <div class="row">
        <input
          class="grow"
          type="text"
          aria-label="Show documents that contain"
          placeholder="Filter by id or text"
          value={containing}
          onInput={({ currentTarget }) => setPlace({ containing: currentTarget.value, start: 0 })}
        />
        {Boolean(model.value?.folded) && <Button onClick={analyse}>Refit</Button>}
        {!whyLocked.value && (
          <Button icon="plus" onClick={() => setAdding(true)}>
            Add
          </Button>
        )}
      </div>
      {whyLocked.value && <p class="help">{whyLocked.value}</p>}
      {!adding && <JobStatus />}
      <Notices notices={folding} />
      <div class="document-list">
        <Await reply={reply}>
          {(/** @type {{rows: {id: string, label: string}[]}} */ { rows }) =>
            rows.length ? (
              <ul class="plain-list">
                {rows.map(({ id, label }) => (
                  <li key={id} class="row">
                    <button type="button" class="row grow" onClick={() => view(id)}>
                      <span class="badge ellipsis">{documentName(id)}</span>
                      <span class="ellipsis grow">{label || <i class="muted">Empty</i>}</span>
                    </button>
                    <DocumentActions id={id} iconsOnly />
                  </li>
                ))}
              </ul>
            ) : (
              <Empty title="No document contains that" />
            )
          }
        </Await>
      </div>
      {adding && <AddDocuments onClose={() => setAdding(false)} />}
    </Dialog>
  );
}
