// Pieces that the Terms tab and the inspectors share.
import { useId } from "preact/hooks";
import { select } from "../../state/view.js";
import { counted } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { minDocuments } from "./state.js";
import "./parts.css";

export const NOT_SYNONYMS = "Neighbours share contexts and need not be synonyms.";

const ORDERS = [
  ["none", "no chain of shared documents joins them"],
  ["1st", "they share a document"],
  ["2nd", "they never share a document, but a third term links them"],
  ["3rd", "it takes two other terms to link them"],
];

/** @param {number} order */
export const orderWords = (order) =>
  ORDERS[order] ?? [`${order}th`, `it takes ${order - 1} other terms to link them`];

/** The order of co-occurrence, which opens its evidence.
 * @param {{first: string, second: string, order: number}} props */
export function OrderBadge({ first, second, order }) {
  const [name, meaning] = orderWords(order);
  const label = `${name}, ${first} and ${second}: ${meaning}. Show why.`;
  return (
    <button
      type="button"
      class="order-badge"
      aria-label={label}
      title={label}
      onClick={() => select({ kind: "pair", first, second })}
    >
      <span class={order === 1 ? "badge" : "badge latent"}>{name}</span>
    </button>
  );
}

/** @param {{lines: {id: string, before: string, word: string, after: string}[]}} props */
export const ContextLines = ({ lines }) => (
  <ul class="plain-list ruled-list">
    {lines.map(({ id, before, word, after }) => (
      <li key={id}>
        <span class="grow" dir="auto">
          {before}
          <mark>{word}</mark>
          {after}
        </span>
        <span class="context-source">
          <DocumentLink id={id} />
        </span>
      </li>
    ))}
  </ul>
);

/** The threshold that keeps rare terms out of a list, and the way to lift it.
 * @param {{used: number | undefined, hidden?: number}} props */
export function Support({ used, hidden }) {
  if (used === undefined || (used === 1 && minDocuments.value === null)) return null;
  const lifted = minDocuments.value === 1;
  return (
    <p class="help">
      Listing terms found in at least{" "}
      <input
        type="number"
        class="count-input"
        min={1}
        aria-label="Least evidence for a listed term"
        value={minDocuments.value ?? ""}
        placeholder={String(used)}
        onInput={({ currentTarget }) => {
          const count = Math.floor(currentTarget.valueAsNumber);
          minDocuments.value = count >= 1 ? count : null;
        }}
      />{" "}
      {used === 1 ? "document" : "documents"}.{" "}
      {hidden
        ? `${counted(hidden, "rarer term or number", "rarer terms or numbers")} scored as high, which is often chance.`
        : "Rare terms often score high by chance."}{" "}
      <button
        type="button"
        class="link more-link"
        onClick={() => {
          minDocuments.value = lifted ? null : 1;
        }}
      >
        {lifted ? "Hide rare terms" : "Include rare terms"}
      </button>
    </p>
  );
}

/** A labelled text box that edits a signal.
 * @param {object} props
 * @param {string} props.label
 * @param {import("@preact/signals").Signal<string>} props.bound
 * @param {number} props.rows
 * @param {string} [props.placeholder]
 * @param {() => void} [props.onEdit] */
export function TextBox({ label, bound, rows, placeholder, onEdit }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        rows={rows}
        dir="auto"
        spellcheck={false}
        placeholder={placeholder}
        value={bound.value}
        onInput={({ currentTarget }) => {
          bound.value = currentTarget.value;
          onEdit?.();
        }}
      />
    </div>
  );
}
