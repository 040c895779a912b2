import { site } from "../site.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/FileButton.jsx";
import { addFiles, clearSample, files, openSample, sample, setText, text } from "./draft.js";
import "./documents.css";

export function DocumentsPanel() {
  return (
    <div class="side-section stack">
      <div class="row spread">
        <label class="side-title" for="documents">
          Documents
        </label>
        <select
          class="sample-menu"
          aria-label="Sample"
          value={sample.value?.entry.id ?? ""}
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
        rows={6}
        spellcheck={false}
        placeholder="Paste text here, one document per line or paragraph."
        value={text.value}
        onPaste={({ currentTarget }) => {
          if (sample.value) currentTarget.select();
        }}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <div class="row">
        <FileButton icon="plus" multiple onFiles={addFiles}>
          Add files
        </FileButton>
        {sample.value && (
          <Button look="quiet" onClick={clearSample}>
            Clear the sample
          </Button>
        )}
      </div>
      {files.value.map((file) => (
        <div class="row spread" key={file}>
          <span class="ellipsis">{file.name}</span>
          <Button
            icon="close"
            look="quiet"
            label={`Remove ${file.name}`}
            onClick={() => {
              files.value = files.value.filter((other) => other !== file);
            }}
          />
        </div>
      ))}
    </div>
  );
}
