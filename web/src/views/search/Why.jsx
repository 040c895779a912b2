import { DataTable } from "../../ui/DataTable.jsx";
import { decimal, documentName } from "../../ui/format.js";
import { SelectLink, TermLink } from "../../ui/links.jsx";

/** @typedef {import("./types.js").Part} Part */

const NAMES = {
  other: ["All other words", "each adds or takes a little"],
  neighbours: ["Results like this one", "their scores pull this one towards them"],
  wording: ["Close wording", "one of the best literal matches"],
};

/** @type {Record<string, string>} */
const METHODS = {
  hybrid:
    "A word earns by keywords if you typed it or the best matches brought it in, and by meaning if it points the same way as your words.",
  cosine: "A word earns as far as it points the same way as your words in the k dimensions.",
  sum: "A word earns the weight that it passes on to your words in the reconstructed table.",
  keyword: "A word earns more the rarer it is, and the more of this document it makes up (BM25).",
};

/** The parts of one score. @param {{hit: import("./types.js").Hit, rank: string}} props */
export function Why({ hit, rank }) {
  const rows = hit.parts.map((part) => {
    const ofWords = part.kind !== "neighbours" && part.kind !== "wording";
    return {
      ...part,
      name: part.term ?? Object(NAMES)[part.kind][0],
      keyword: ofWords ? part.value - part.latent : null,
      latent: ofWords ? part.latent : null,
    };
  });
  /** @type {import("../../ui/DataTable.jsx").Column[]} */
  const sides = [
    { key: "keyword", label: "Keywords", type: "decimal" },
    { key: "latent", label: "Meaning", type: "decimal" },
  ];
  const extent = Math.max(...rows.map(({ value }) => Math.abs(value)));
  const [asked] = hit.matched;
  return (
    <div class="why">
      <p class="help">
        {METHODS[rank]} The parts add up to <strong>{decimal(hit.score)}</strong>.{" "}
        {asked && rank === "sum" && (
          <SelectLink to={{ kind: "cell", term: asked, id: hit.id }}>
            See the weight of “{asked}”
          </SelectLink>
        )}
      </p>
      <DataTable
        title={`Parts of the score of ${documentName(hit.id)}`}
        rows={rows}
        columns={[
          { key: "name", label: "Part", render: (row) => <PartName {...row} /> },
          ...(rank === "hybrid" ? sides : []),
          { key: "value", label: "Earned", type: "score", extent },
        ]}
      />
    </div>
  );
}

/** @param {Part & {name: string}} props */
const PartName = ({ kind, term, name }) =>
  term === null ? (
    <>
      {name} <span class="muted wide-only">· {Object(NAMES)[kind][1]}</span>
    </>
  ) : (
    <>
      <TermLink term={term} />{" "}
      <span class={kind === "related" ? "badge latent" : "badge"}>{kind}</span>
    </>
  );
