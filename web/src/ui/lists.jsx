// Short lists of terms and documents, each of which opens in the inspector.
import { decimal } from "./format.js";
import { DocumentLink, TermLink } from "./links.jsx";

/** @param {{terms: string[]}} props */
export const Chips = ({ terms }) => (
  <div class="row wrap tight">
    {terms.map((term) => (
      <TermLink key={term} term={term} chip />
    ))}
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

/** One quiet line each. @param {{rows: {id: string, label: string}[]}} props */
export const Examples = ({ rows }) => (
  <ul class="plain-list examples">
    {rows.map(({ id, label }) => (
      <li key={id} dir="auto">
        <DocumentLink id={id}>{label || undefined}</DocumentLink>
      </li>
    ))}
  </ul>
);
