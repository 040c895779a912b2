import { useEffect, useState } from "preact/hooks";
import { complain } from "../state/toasts.js";
import { Button } from "../ui/Button.jsx";
import { Confirm } from "../ui/Confirm.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { counted } from "../ui/format.js";
import { Callout, Empty } from "../ui/states.jsx";
import { project, SAMPLE, saved, storageProblem } from "./autosave.js";
import { newProject, openModelFile, openStored } from "./opening.js";
import { deleteProject, listProjects, renameProject } from "./store.js";

/** @typedef {import("./store.js").Entry} Entry */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{onClose: () => void}} props */
export function ProjectList({ onClose }) {
  const [entries, setEntries] = useState(/** @type {Entry[] | null} */ (null));
  const [doomed, setDoomed] = useState(/** @type {Entry | null} */ (null));
  const refresh = () =>
    saved()
      .then(listProjects)
      .then(
        (all) => setEntries(all.filter(({ id }) => id !== SAMPLE)),
        () => setEntries([]),
      );
  useEffect(() => void refresh(), []);

  /** @param {Entry} entry @param {string} name */
  async function rename(entry, name) {
    const open = project.value;
    if (open?.id === entry.id) project.value = { ...open, name, named: true };
    await renameProject(entry.id, name).catch(complain);
    await refresh();
  }

  /** @param {Entry} entry */
  async function remove({ id }) {
    if (project.value?.id === id && !(await newProject())) return;
    await deleteProject(id).catch(complain);
    await refresh();
  }

  /** @param {() => unknown} action */
  function leave(action) {
    onClose();
    action();
  }

  const fromFile = (
    <FileButton accept=".lsi" onFiles={([file]) => leave(() => openModelFile(file.name, file))}>
      Open a .lsi file
    </FileButton>
  );
  return (
    <Dialog title="Projects" onClose={onClose} actions={fromFile}>
      {storageProblem.value && <Callout tone="problem">{storageProblem.value}</Callout>}
      {entries?.length === 0 && (
        <Empty title="No projects yet" icon="folder">
          Paste text or add files, and your work is saved here as you go.
        </Empty>
      )}
      <ul class="plain-list projects">
        {entries?.map((entry) => (
          <li key={entry.id} class="row">
            <div class="grow">
              <input
                type="text"
                aria-label={`Name of ${entry.name}`}
                value={entry.name}
                onChange={({ currentTarget }) =>
                  rename(entry, currentTarget.value.trim() || entry.name)
                }
              />
              <p class="help">
                {entry.documents > 0 && `${counted(entry.documents, "document")} · `}
                {when.format(entry.updated)}
              </p>
            </div>
            {entry.id === project.value?.id ? (
              <span class="badge">Open now</span>
            ) : (
              <Button
                label={`Open ${entry.name}`}
                onClick={() => leave(() => openStored(entry.id))}
              >
                Open
              </Button>
            )}
            <Button
              look="quiet"
              icon="trash"
              label={`Delete ${entry.name}`}
              onClick={() => setDoomed(entry)}
            />
          </li>
        ))}
      </ul>
      <p class="help">
        Projects live in this browser only. Clearing its site data deletes them, so save as a file
        what you cannot lose.
      </p>
      {doomed && (
        <Confirm
          title={`Delete “${doomed.name}”?`}
          verb="Delete"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          Its documents, settings and model are erased from this browser. This cannot be undone.
        </Confirm>
      )}
    </Dialog>
  );
}
