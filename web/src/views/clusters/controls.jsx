// The controls that the Clusters and Topics tabs share.
import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled } from "../../engine/engine.js";
import { exportFile } from "../../exporting/stream.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { category } from "../../ui/colours.js";
import { download } from "../../ui/download.js";
import { whole } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { Working } from "../../ui/states.jsx";
import "./controls.css";

/** @param {{number: number}} props */
export const Swatch = ({ number }) => (
  <span class="group-swatch" style={{ background: category(number - 1) }} />
);

/**
 * A number that takes effect on Enter or on leaving the field, since each new one is long work.
 * @param {object} props
 * @param {string} props.label
 * @param {number} props.value
 * @param {number} props.most
 * @param {boolean} props.automatic
 * @param {(count: number | null) => unknown} props.onChoose
 */
export function CountChooser({ label, value, most, automatic, onChoose }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));

  /** @param {HTMLInputElement} input */
  function commit(input) {
    if (!input.reportValidity()) return;
    setTyped(null);
    onChoose(input.value === "" ? null : input.valueAsNumber);
  }

  return (
    <div class="row count-chooser">
      <label class="row">
        {label}
        <input
          type="number"
          min={1}
          max={most}
          value={typed ?? value}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget)}
        />
      </label>
      <Button
        look="quiet"
        small
        pressed={automatic}
        onClick={() => onChoose(automatic ? value : null)}
      >
        Automatic
      </Button>
    </div>
  );
}

/** Saves every document with its text, cluster and tags. */
export function SaveDocuments() {
  const [saving, setSaving] = useState(false);
  const running = useRef(new AbortController());
  useEffect(() => () => running.current.abort(), []);

  async function save() {
    running.current = new AbortController();
    setSaving(true);
    try {
      const request = { format: "documents-csv", file: 0, options: {} };
      const { blob } = await exportFile(request, running.current.signal, () => {});
      download(blob, "documents.csv");
    } catch (error) {
      complain(running.current.signal.aborted ? new Cancelled() : error);
    }
    setSaving(false);
  }

  return (
    <div class="row wrap">
      {saving && <Working label="Writing the file" />}
      <Button small icon="download" onClick={saving ? () => running.current.abort() : save}>
        {saving ? "Cancel" : "Save documents as CSV"}
      </Button>
    </div>
  );
}

/** @param {{rows: {id: string, label: string}[]}} props */
export const Examples = ({ rows }) => (
  <ul class="plain-list group-examples">
    {rows.map(({ id, label }) => (
      <li key={id} dir="auto">
        <DocumentLink id={id}>{label || undefined}</DocumentLink>
      </li>
    ))}
  </ul>
);

/** @param {{left: number, onClick: () => unknown}} props */
export const ShowMore = ({ left, onClick }) =>
  left > 0 ? (
    <div>
      <Button look="quiet" small onClick={onClick}>
        Show more ({whole(left)} left)
      </Button>
    </div>
  ) : null;
