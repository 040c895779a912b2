// Every export format, with what it is for and a button for each of its files.
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled, progress } from "../engine/engine.js";
import { query, selection } from "../state/view.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { download } from "../ui/download.js";
import { Await, Callout, Notices } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { Choices } from "./Choices.jsx";
import { exportFile } from "./stream.js";
import "./exporting.css";

/**
 * @typedef {{name: string, title: string, purpose: string, files: string[]}} Format
 * @typedef {object} Task The latest download: running while it has `done`.
 * @property {string} format
 * @property {string} name
 * @property {number} [done]
 * @property {number} [bytes]
 * @property {string} [error]
 * @property {import("../state/model.js").Notice[]} [notices]
 */

/** @param {{onClose: () => void}} props */
export function ExportDialog({ onClose }) {
  const reply = useReply("export.formats", {});
  const [task, setTask] = useState(/** @type {Task | null} */ (null));
  const [chosen, setChosen] = useState(new Map());
  const running = useRef(new AbortController());
  const cancel = () => running.current.abort();
  useEffect(() => cancel, []);

  /** @param {Format} format @param {number} file */
  async function save(format, file) {
    cancel();
    running.current = new AbortController();
    const { signal } = running.current;
    const about = { format: format.name, name: format.files[file] ?? "" };
    const options = format.name === "python" ? currentResult() : (chosen.get(format.name) ?? {});
    setTask({ ...about, done: 0, bytes: 0 });
    try {
      const { blob, notices } = await exportFile(
        { format: format.name, file, options },
        signal,
        (done, bytes) => setTask({ ...about, done, bytes }),
      );
      download(blob, about.name);
      setTask({ ...about, bytes: blob.size, notices });
    } catch (error) {
      if (signal.aborted) return;
      const { message } = /** @type {Error} */ (error);
      setTask(error instanceof Cancelled ? null : { ...about, error: message });
    }
  }

  function stop() {
    cancel();
    setTask(null);
  }

  return (
    <Dialog title="Export" wide onClose={onClose}>
      <p class="muted">
        Files are made on this device, from the model as it is now. Each table and plot in the page
        also has a save button of its own. For a report, a search site or the whole project, see the
        Project menu.
      </p>
      <Await reply={reply}>
        {(catalogue) => (
          <ul class="export-formats">
            {catalogue.formats.map((/** @type {Format} */ format) => (
              <li key={format.name}>
                <div>
                  <h3>{format.title}</h3>
                  <p class="muted">{format.purpose}</p>
                  <Choices
                    format={format.name}
                    files={format.files.length}
                    catalogue={catalogue}
                    options={chosen.get(format.name) ?? {}}
                    onChange={(options) => setChosen(new Map(chosen).set(format.name, options))}
                  />
                </div>
                <div class="export-files">
                  {format.files.map((name, file) => (
                    <Button key={name} small icon="download" onClick={() => save(format, file)}>
                      {name}
                    </Button>
                  ))}
                </div>
                {task?.format === format.name && <Outcome task={task} onCancel={stop} />}
              </li>
            ))}
          </ul>
        )}
      </Await>
    </Dialog>
  );
}

/** @param {{task: Task, onCancel: () => void}} props */
function Outcome({ task, onCancel }) {
  const { name, done, bytes = 0, error, notices } = task;
  return (
    <div class="export-outcome stack">
      {error && <Callout tone="problem">{error}</Callout>}
      {done !== undefined && (
        <div class="working">
          <div class="grow">
            <div>{progress.value?.stage ?? `Writing ${name}: ${size(bytes)}`}</div>
            <progress
              aria-label={`Writing ${name}`}
              value={(progress.value?.done ?? done) || undefined}
            />
          </div>
          <Button onClick={onCancel}>Cancel</Button>
        </div>
      )}
      <p role="status" class="export-saved">
        {notices && `Downloaded ${name} (${size(bytes)}).`}
      </p>
      <Notices notices={notices} />
    </div>
  );
}

/** What is on screen, for the script to ask for again. */
function currentResult() {
  const chosen = selection.value;
  return { query: query.value.trim() || null, term: chosen?.kind === "term" ? chosen.term : null };
}

/** @param {number} bytes */
const size = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
