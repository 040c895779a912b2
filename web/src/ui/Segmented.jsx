import { useId } from "preact/hooks";

/**
 * One choice among a few, all in view. Radio buttons underneath give it the arrow keys.
 * @template {string} T
 * @param {object} props
 * @param {string} props.label
 * @param {{value: T, label: import("preact").ComponentChildren, title?: string}[]} props.choices
 * @param {T} props.value
 * @param {(value: T) => unknown} props.onChange
 */
export function Segmented({ label, choices, value, onChange }) {
  const name = useId();
  return (
    <div class="segmented" role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice.value} title={choice.title}>
          <input
            type="radio"
            name={name}
            checked={choice.value === value}
            onChange={() => onChange(choice.value)}
          />
          <span>{choice.label}</span>
        </label>
      ))}
    </div>
  );
}
