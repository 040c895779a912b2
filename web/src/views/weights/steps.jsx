// The matrices of the Weights tab, in the order in which they are made, and what each is for.
import { percent } from "../../ui/format.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {{matrix: string, name: string, title: Children, about: string, counts?: boolean}} PaneAbout
 *
 * @typedef {object} Step
 * @property {string} value
 * @property {Children} label
 * @property {[string, string]} axes
 * @property {PaneAbout[]} panes
 * @property {(model: import("../../state/model.js").Summary) => Children} note
 * @property {string} [gained] What it means that a cell is zero in the first pane only.
 * @property {boolean} [oneScale] The panes hold like quantities, and are coloured alike.
 */

/** A matrix cut to k dimensions. @param {{of: string}} props */
export const Cut = ({ of }) => (
  <span>
    {of}
    <sub>k</sub>
  </span>
);

const AK = <Cut of="A" />;
const COUNTS = {
  matrix: "counts",
  name: "counts",
  title: "Counts",
  about: "tf, the uses of each term",
  counts: true,
};
const A = { matrix: "a", name: "A", title: "A", about: "as written" };
const ZERO_IN_A = "was zero in A";

/** @type {Step[]} */
export const STEPS = [
  {
    value: "counts",
    label: "1 Counts",
    axes: ["terms", "documents"],
    panes: [{ ...COUNTS, about: "of each term in each document" }],
    note: () =>
      "It starts with counting: a row for each term, a column for each document. Word order is forgotten, and most cells are zero, since a document uses few of all the words.",
  },
  {
    value: "a",
    label: "2 Weights A",
    axes: ["terms", "documents"],
    panes: [COUNTS, { ...A, about: "the weights" }],
    note: () =>
      "Each count becomes a weight: local × global, and then each column a is normalised. This matrix, A, is what the singular value decomposition takes apart.",
  },
  {
    value: "u",
    label: (
      <>
        3 Terms <Cut of="U" />
      </>
    ),
    axes: ["terms", "dimensions"],
    panes: [{ matrix: "u", name: "U_k", title: <Cut of="U" />, about: "terms in each dimension" }],
    note: () =>
      "A is taken apart into dimensions: patterns of words that come and go together. Each column here is one pattern. Terms with like rows are used in like company.",
  },
  {
    value: "s",
    label: (
      <>
        4 Strengths <Cut of="S" />
      </>
    ),
    axes: ["dimensions", "dimensions"],
    panes: [{ matrix: "s", name: "S_k", title: <Cut of="S" />, about: "the singular values" }],
    note: ({ kept }) =>
      `The diagonal holds the strength of each dimension. Only the strongest k are kept, and they hold ${percent(kept)} of A, measured in squared weights. The rest is treated as noise.`,
  },
  {
    value: "v",
    label: (
      <>
        5 Docs <Cut of="V" />
      </>
    ),
    axes: ["documents", "dimensions"],
    panes: [
      { matrix: "v", name: "V_k", title: <Cut of="V" />, about: "documents in each dimension" },
    ],
    note: () =>
      "How much of each pattern each document has. Documents with like rows are about like things, whether or not they share any word.",
  },
  {
    value: "ak",
    label: <>6 A and {AK}</>,
    axes: ["terms", "documents"],
    panes: [A, { matrix: "ak", name: "A_k", title: AK, about: "rebuilt from k dimensions" }],
    gained: ZERO_IN_A,
    oneScale: true,
    note: ({ k, complete, singular_values, switched_off }) =>
      complete && k === singular_values.length && !switched_off.length ? (
        <>
          With every dimension kept, {AK} equals A and nothing latent shows.{" "}
          {k > 1 ? "Try a lower k." : "Add documents on other subjects."}
        </>
      ) : (
        <>
          {AK} = <Cut of="U" /> <Cut of="S" /> <Cut of="V" />′ is A rebuilt from its strongest
          patterns. A term gains weight in documents that never use it but use its usual company.
          Choose any cell to see why.
        </>
      ),
  },
  {
    value: "difference",
    label: "7 Difference",
    axes: ["terms", "documents"],
    panes: [
      A,
      { matrix: "difference", name: "A_k minus A", title: <>{AK} − A</>, about: "the change" },
    ],
    gained: ZERO_IN_A,
    oneScale: true,
    note: () =>
      "What dropping the weaker dimensions changed. Weight moves from the words that a document happened to use to the words that it might have used. The grand total is the net change.",
  },
  {
    value: "term-term",
    label: "Term × term",
    axes: ["terms", "terms"],
    panes: [
      {
        matrix: "cooccurrence",
        name: "co-occurrence",
        title: "Co-occurrence",
        about: "documents with both terms",
        counts: true,
      },
      {
        matrix: "term-term",
        name: "term-term",
        title: (
          <>
            {AK} {AK}′
          </>
        ),
        about: "in k dimensions",
      },
    ],
    gained: "never in one document",
    note: () =>
      "Two terms that never meet can still be tied, through the terms that both of them meet. Choose a cell to see the chain.",
  },
  {
    value: "document-document",
    label: "Doc × doc",
    axes: ["documents", "documents"],
    panes: [
      { matrix: "overlap", name: "cosines in A", title: "Cosine in A", about: "shared words" },
      {
        matrix: "document-document",
        name: "cosines in k dimensions",
        title: "Cosine in k dimensions",
        about: "shared patterns",
      },
    ],
    gained: "no term in common",
    oneScale: true,
    note: () =>
      "How alike each two documents are, from −1 to 1. By their words alone, documents with no term in common score 0. In k dimensions they can be close.",
  },
];
