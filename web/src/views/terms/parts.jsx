// Pieces that the Terms tab and the inspectors share.
import { select } from "../../state/view.js";
import { counted, decimal } from "../../ui/format.js";
import { DocumentLink, TermLink } from "../../ui/links.jsx";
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

/** @param {{terms: string[], latent?: boolean}} props */
export const Chips = ({ terms, latent }) => (
  <div class={`row wrap tight${latent ? " latent-chips" : ""}`}>
    {terms.map((term) => (
      <TermLink key={term} term={term} chip />
    ))}
  </div>
);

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

/** A whole number, which is automatic while the box is empty.
 * @param {object} props
 * @param {import("@preact/signals").Signal<number | null>} props.bound
 * @param {number | undefined} props.automatic
 * @param {string} props.label */
export const CountInput = ({ bound, automatic, label }) => (
  <input
    type="number"
    class="count-input"
    min={1}
    aria-label={label}
    value={bound.value ?? ""}
    placeholder={String(automatic ?? "")}
    onInput={({ currentTarget }) => {
      const count = Math.floor(currentTarget.valueAsNumber);
      bound.value = count >= 1 ? count : null;
    }}
  />
);

/** The threshold that keeps rare terms out of a list, and the way to lift it.
 * @param {{used: number | undefined, hidden?: number}} props */
export function Support({ used, hidden }) {
  if (used === undefined || (used === 1 && minDocuments.value === null)) return null;
  const lifted = minDocuments.value === 1;
  return (
    <div class="row wrap tight help">
      Listing terms found in at least
      <CountInput bound={minDocuments} automatic={used} label="Least evidence for a listed term" />
      <span>
        {used === 1 ? "document" : "documents"}.{" "}
        {hidden
          ? `${counted(hidden, "rarer term")} scored as high, which is often chance.`
          : "Rare terms often score high by chance."}
      </span>
      <button
        type="button"
        class="link more-link"
        onClick={() => {
          minDocuments.value = lifted ? null : 1;
        }}
      >
        {lifted ? "Hide rare terms" : "Include rare terms"}
      </button>
    </div>
  );
}

/** A labelled text box that edits a signal.
 * @param {object} props
 * @param {string} props.label
 * @param {import("@preact/signals").Signal<string>} props.bound
 * @param {number} props.rows
 * @param {string} [props.placeholder]
 * @param {() => void} [props.onEdit] */
export const TextBox = ({ label, bound, rows, placeholder, onEdit }) => (
  <div class="field">
    <span class="box-label">{label}</span>
    <textarea
      aria-label={label}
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

/** @param {{rows: {id: string, label: string, score: number}[]}} props */
export const DocumentList = ({ rows }) => (
  <ul class="plain-list ruled-list">
    {rows.map(({ id, label, score }) => (
      <li key={id}>
        <span class="grow" dir="auto">
          <DocumentLink id={id}>{label || null}</DocumentLink>
        </span>
        <span class="number">{decimal(score)}</span>
      </li>
    ))}
  </ul>
);
