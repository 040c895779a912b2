import { useState } from "preact/hooks";
import { Button } from "./Button.jsx";

/**
 * A number that takes effect on Enter or on leaving the field, since each new one is long work.
 * @param {object} props
 * @param {string} props.label
 * @param {number | undefined} props.value
 * @param {number} [props.most]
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
          value={typed ?? value ?? ""}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget)}
        />
      </label>
      <Button
        look="quiet"
        small
        pressed={automatic}
        onClick={() => onChoose(automatic ? (value ?? null) : null)}
      >
        Automatic
      </Button>
    </div>
  );
}
