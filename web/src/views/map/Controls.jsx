import { batch } from "@preact/signals";
import { useId } from "preact/hooks";
import { model } from "../../state/model.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { colourBy, dimensions, shown, view } from "./state.js";

const VIEWS = [
  { value: "neighbours", label: "Neighbours", title: "Similar documents side by side" },
  { value: "axes", label: "Two axes", title: "Two dimensions of the SVD" },
  { value: "solid", label: "Three axes", title: "Three dimensions of the SVD, to turn" },
];
const SHOWN = [
  ["both", "Documents and terms"],
  ["documents", "Documents only"],
  ["terms", "Terms only"],
];
const AXES = ["Across", "Up", "Depth"];

/** @param {{axes: number[] | undefined, colouring: string}} props `axes` are those on show. */
export function Controls({ axes, colouring }) {
  const { k, switched_off, metadata } = /** @type {import("../../state/model.js").Summary} */ (
    model.value
  );
  const inUse = Array.from({ length: k }, (_, index) => index + 1).filter(
    (number) => !switched_off.includes(number),
  );
  const views = inUse.length < 3 ? VIEWS.slice(0, 2) : VIEWS;
  const chosen = views.find(({ value }) => value === view.value)?.value;

  /** Choosing a dimension that another axis has swaps the two.
   * @param {number[]} before @param {number} axis @param {number} number */
  function setAxis(before, axis, number) {
    batch(() => {
      view.value = before.length === 3 ? "solid" : "axes";
      dimensions.value = before
        .map((own) => (own === number ? before[axis] : own))
        .with(axis, number);
    });
  }

  return (
    <div class="map-controls row wrap">
      <Segmented
        label="Kind of map"
        choices={views}
        value={chosen ?? (axes?.length ? "axes" : "neighbours")}
        onChange={view.open}
      />
      {axes && axes.length > 0 && (
        <span class="row map-axes">
          {axes.map((number, axis) => (
            <Choice
              key={axis}
              label={AXES[axis]}
              value={String(number)}
              choices={inUse.map((other) => [String(other), String(other)])}
              onChange={(value) => setAxis(axes, axis, Number(value))}
            />
          ))}
        </span>
      )}
      <span class="row wrap map-looks">
        <Choice
          label="Show"
          value={shown.value}
          choices={SHOWN}
          onChange={(value) => {
            shown.value = value;
          }}
        />
        <Choice
          label="Colour by"
          value={colouring}
          choices={[
            ["cluster", "Cluster"],
            ...metadata.map((name) => [`field:${name}`, name]),
            ["nothing", "Nothing"],
          ]}
          onChange={(value) => {
            colourBy.value = value;
          }}
        />
      </span>
    </div>
  );
}

/** @param {{label: string, value: string, choices: string[][], onChange: (value: string) => void}} props */
function Choice({ label, value, choices, onChange }) {
  const id = useId();
  return (
    <span class="row tight">
      <label for={id} class="muted">
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([own, text]) => (
          <option key={own} value={own}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}
