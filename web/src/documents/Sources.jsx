// What the draft holds and how each part was understood.
import { useState } from "preact/hooks";
import { OptionField } from "../settings/OptionField.jsx";
import { failure } from "../state/jobs.js";
import { model } from "../state/model.js";
import { declared } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { Confirm } from "../ui/Confirm.jsx";
import { counted } from "../ui/format.js";
import { Icon } from "../ui/Icon.jsx";
import { useDialog } from "../ui/useDialog.jsx";
import { changeDraft, draft, hasSources } from "./draft.js";
import { Kinds } from "./Kinds.jsx";
import { preview } from "./preview.js";

/** @typedef {import("./preview.js").FileReport} FileReport */

const MOST_LISTED = 4;
const MOST_PROBLEMS = 20;
/** Notices that the lines of this list already give. */
const SHOWN_IN_PLACE = /^(unreadable|split|columns)/;

const loadDialog = async () => (await import("./ReadingDialog.jsx")).ReadingDialog;

export function Sources() {
  const current = draft.value;
  const { files, text, keep } = current;
  const seen = preview.value?.of === current ? preview.value : null;
  const [doubting, setDoubting] = useState(false);
  const [dialog, adjust] = useDialog(loadDialog);
  const reportsOf = (/** @type {(source: number) => boolean} */ belongs) =>
    seen?.files.filter(({ source }) => belongs(source)) ?? [];
  const notices = seen?.notices.filter(({ code }) => !SHOWN_IN_PLACE.test(code)) ?? [];
  // After Analyse, the same error stands by that button.
  const unsaid = seen?.error && seen.error !== failure.value?.message;
  return (
    <>
      <ul class="plain-list sources">
        {keep && (
          <Source
            name="This project's documents"
            detail={model.value && counted(model.value.documents, "document")}
            onRemove={() => setDoubting(true)}
          />
        )}
        {files.length > MOST_LISTED ? (
          <Source
            name={[files[0].folder, counted(files.length, "file")].filter(Boolean).join(": ")}
            reports={reportsOf((source) => source < files.length)}
            onAdjust={() => adjust({ source: 0 })}
            onRemove={() => changeDraft({ files: [] })}
          >
            <Kinds reports={reportsOf((source) => source < files.length)} />
          </Source>
        ) : (
          files.map((file, index) => (
            <Source
              key={file.blob}
              name={file.name || "Long pasted text"}
              reports={reportsOf((source) => source === index)}
              onAdjust={() => adjust({ source: index })}
              onRemove={() => changeDraft({ files: files.toSpliced(index, 1) })}
            />
          ))
        )}
        {text.trim() && (
          <Source
            name="Pasted text"
            reports={reportsOf((source) => source === files.length)}
            onAdjust={() => adjust({ source: files.length })}
          />
        )}
      </ul>
      {unsaid && !seen.files.length && <p class="help problem">{seen.error}</p>}
      {notices.slice(0, MOST_PROBLEMS).map(({ message }) => (
        <p class="help" key={message}>
          {message}
        </p>
      ))}
      {hasSources(current) && <Splitting />}
      {dialog}
      {doubting && (
        <Confirm
          title="Remove this project's documents?"
          verb="Remove"
          onConfirm={() => changeDraft({ keep: false })}
          onClose={() => setDoubting(false)}
        >
          Only the model holds them, so the next analysis erases them, with your edits. To keep
          them, start a new project instead.
        </Confirm>
      )}
    </>
  );
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {FileReport[]} [props.reports]
 * @param {string | null} [props.detail]
 * @param {() => unknown} [props.onAdjust]
 * @param {() => unknown} [props.onRemove]
 * @param {import("preact").ComponentChildren} [props.children]
 */
function Source({ name, reports = [], detail = describe(reports), onAdjust, onRemove, children }) {
  const failed = reports.filter(({ error }) => error);
  return (
    <li>
      <div class="row tight">
        <Icon name={failed.length && !detail ? "alert" : "file"} />
        <div class="grow">
          <div class="ellipsis">{name}</div>
          <div class="help">{detail}</div>
        </div>
        {onAdjust && (
          <Button
            look="quiet"
            small
            icon="table"
            label={`How ${name} is read`}
            onClick={onAdjust}
          />
        )}
        {onRemove && (
          <Button look="quiet" small icon="close" label={`Remove ${name}`} onClick={onRemove} />
        )}
      </div>
      {children}
      {reports.length === 1 && failed.length === 1 && <p class="help problem">{failed[0].error}</p>}
      {reports.length > 1 && failed.length > 0 && <LeftOut failed={failed} />}
    </li>
  );
}

/** Folded away, since a site's folder has many images and scripts. @param {{failed: FileReport[]}} props */
const LeftOut = ({ failed }) => (
  <details class="help">
    <summary>{counted(failed.length, "file")} left out</summary>
    {failed.slice(0, MOST_PROBLEMS).map(({ name, error }) => (
      <p key={name}>
        <strong>{name}:</strong> {error}
      </p>
    ))}
    {failed.length > MOST_PROBLEMS && (
      <p>and {counted(failed.length - MOST_PROBLEMS, "more file")}</p>
    )}
  </details>
);

/** "1,033 documents, one per row, from title and text". @param {FileReport[]} reports */
export function describe(reports) {
  const read = reports.filter(({ error }) => !error);
  if (!read.length) return "";
  const total = read.reduce((sum, { documents }) => sum + documents, 0);
  const splits = [...new Set(read.map(({ split }) => split))];
  const columns = read.flatMap(({ table }) => [
    table?.title_column,
    ...(table?.text_columns ?? []),
  ]);
  const used = [...new Set(columns.filter(Boolean))];
  const from =
    used.length && read.every(({ table }) => table) ? `, from ${used.slice(0, 4).join(" + ")}` : "";
  return `${counted(total, "document")}, one per ${splits.join(" or ")}${from}`;
}

function Splitting() {
  const { options } = draft.value;
  const windowed = options.split === "window" || options.split === "skip-gram";
  /** @param {string} name @param {unknown} value */
  const set = (name, value) =>
    changeDraft({ options: name === "split" ? { split: value } : { ...options, [name]: value } });
  return (
    <>
      {["split", ...(windowed ? ["window"] : [])].map(declared).map((option) => (
        <OptionField
          key={option.name}
          compact
          option={option}
          value={options[option.name] ?? option.default}
          onChange={(value) => set(option.name, value)}
        />
      ))}
    </>
  );
}
