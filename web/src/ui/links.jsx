// Any term, document, dimension or cluster shown anywhere opens in the inspector.
import { select, selection } from "../state/view.js";
import { category } from "./colours.js";
import { documentName } from "./format.js";
import { Swatch } from "./Swatch.jsx";

/** @typedef {{chip?: boolean, children?: import("preact").ComponentChildren}} Look */

/** @param {Look & {to: import("../state/view.js").Selection}} props */
export function SelectLink({ to, chip, children }) {
  const selected = JSON.stringify(selection.value) === JSON.stringify(to);
  return (
    <button
      type="button"
      class={chip ? "chip" : "link"}
      aria-current={selected || undefined}
      onClick={() => select(to)}
    >
      {children}
    </button>
  );
}

/** @param {Look & {term: string}} props */
export const TermLink = ({ term, chip, children }) => (
  <SelectLink to={{ kind: "term", term }} chip={chip}>
    {children ?? term}
  </SelectLink>
);

/** @param {Look & {id: string}} props */
export const DocumentLink = ({ id, chip, children }) => (
  <SelectLink to={{ kind: "document", id }} chip={chip}>
    {children ?? documentName(id)}
  </SelectLink>
);

/** @param {Look & {number: number}} props */
export const DimensionLink = ({ number, chip, children }) => (
  <SelectLink to={{ kind: "dimension", number }} chip={chip}>
    {children ?? `Dimension ${number}`}
  </SelectLink>
);

/** @param {{number: number, label: string}} props */
export const ClusterLink = ({ number, label }) => (
  <span class="row cluster-link" dir="auto">
    <Swatch colour={category(number - 1)} />
    <SelectLink to={{ kind: "cluster", number }}>{label}</SelectLink>
  </span>
);
