import { openFiles, openSample, switches } from "../projects/opening.js";
import { sampleCalled, site } from "../site.js";
import { model } from "../state/model.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { useDialog } from "../ui/useDialog.jsx";
import { DropZone } from "./DropZone.jsx";
import { draft, setText } from "./draft.js";
import { picked } from "./dropping.js";
import { Sources } from "./Sources.jsx";
import "./documents.css";

/** A browser takes seconds to lay out more than this in a text area, and again on each key. */
const MOST_SHOWN = 500_000;

const loadList = async () => (await import("./DocumentList.jsx")).DocumentList;

/** @param {File[]} files */
const pick = (files) => openFiles(picked(files));

export function DocumentsPanel() {
  const { text, sample, files, keep } = draft.value;
  const [list, openList] = useDialog(loadList);

  /** @param {ClipboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  function paste(event) {
    const { clipboardData: data, currentTarget: box } = event;
    const pasted = data?.getData("text/plain") ?? "";
    // Spreadsheets put a picture of the cells beside their text.
    if (data?.files.length && !pasted) return pick([...data.files]);
    if (sample) box.select();
    if (pasted.length <= MOST_SHOWN || box.readOnly) return;
    event.preventDefault();
    setText(text.slice(0, box.selectionStart) + text.slice(box.selectionEnd));
    // A file with no name is read just as pasted text is.
    openFiles([{ name: "", blob: new Blob([pasted]), overrides: { encoding: "utf-8" } }]);
  }

  return (
    <div class="side-section stack documents">
      <div class="row spread">
        <label class="side-title" for="documents">
          Documents
        </label>
        <select
          aria-label="Sample"
          value={sample?.id ?? ""}
          onChange={({ currentTarget }) =>
            openSample(site.samples[currentTarget.selectedIndex - 1])
          }
        >
          <option value="" disabled>
            Try a sample…
          </option>
          {site.samples.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <textarea
        id="documents"
        class={sample ? "sample" : undefined}
        rows={files.length || keep ? 2 : 5}
        spellcheck={false}
        readOnly={switches.value.length > 0}
        placeholder="Paste text, one document a line or paragraph, or drop files here."
        value={text}
        onPaste={paste}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row tight">
        <FileButton icon="plus" multiple onFiles={pick}>
          Add files
        </FileButton>
        <FileButton icon="folder" folder onFiles={pick}>
          Folder
        </FileButton>
        <span class="grow" />
        <Button
          look="quiet"
          icon="list"
          label="List, edit and add documents"
          disabled={!model.value}
          onClick={() => openList({})}
        >
          List
        </Button>
      </div>
      {sample ? <SampleNote id={sample.id} /> : <Sources />}
      <DropZone onFiles={openFiles} />
      {list}
    </div>
  );
}

/** @param {{id: string}} props */
function SampleNote({ id }) {
  const entry = sampleCalled(id);
  function clear() {
    setText("");
    document.getElementById("documents")?.focus();
  }
  return (
    <p class="help sample-note">
      {entry?.credit} Paste over it, add files, or{" "}
      <button type="button" class="link" onClick={clear}>
        clear it
      </button>
      .
    </p>
  );
}
