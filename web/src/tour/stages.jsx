// What each step of the walk says and shows.
import { decimal, percent } from "../ui/format.js";
import { Score } from "../ui/Score.jsx";
import { Cut } from "../views/weights/steps.jsx";
import { Arrows, SmallMatrix } from "./figures.jsx";

/**
 * @typedef {{k: number, texts: string[], terms: string[], matrices: Record<string, number[][]>,
 *   kept: number, point: number[], unknown: string[], ranking: {document: number, score: number}[]}} Walk
 */

const DOCUMENTS = ["d1", "d2", "d3"];

/** @param {Walk} walk */
const counts = ({ terms, matrices }) => (
  <SmallMatrix title="A" rows={terms} columns={DOCUMENTS} values={matrices.a} decimals={0} />
);

/** @param {Walk} walk */
const Counting = (walk) => (
  <div class="tour-figures">
    <div class="stack">
      <p>
        Only one of these documents says “silver”, so a search by words finds only that one. Yet d3
        is also about a truck that arrived. Latent semantic indexing notices such ties.
      </p>
      {walk.texts.map((text, index) => (
        <p key={text} class="tour-text">
          <strong>{DOCUMENTS[index]}</strong> {text}
        </p>
      ))}
      <p>
        First, count. The matrix A has a row for each word and a column for each document. With real
        text the counts are also weighted, so that words such as “of” matter less.
      </p>
      <p class="help">The sentences are Grossman and Frieder's, as worked by E. Garcia (2006).</p>
    </div>
    {counts(walk)}
  </div>
);

/** @param {Walk} walk */
function Patterns({ k, terms, kept, matrices: { u, s, v } }) {
  const columns = s.map((_, index) => `dim ${index + 1}`);
  return (
    <>
      <p>
        The singular value decomposition splits A into patterns, called dimensions. U says which
        words make each, S how strong it is, and V which documents have it. The first is what all
        three texts share; the second sets silver against gold. Keeping {k} of the 3 keeps{" "}
        <strong>{percent(kept)}</strong> of A.
      </p>
      <div class="tour-figures">
        <SmallMatrix title={<Cut of="U" />} rows={terms} columns={columns} values={u} />
        <SmallMatrix title={<Cut of="S" />} rows={columns} columns={columns} values={s} />
        <SmallMatrix title={<Cut of="V" />} rows={DOCUMENTS} columns={columns} values={v} />
      </div>
    </>
  );
}

const REBUILT = [
  "One pattern is too few: every column is the same mix, and the documents cannot be told apart.",
  "It gets that by way of “arrived” and “truck”, which stand beside “silver” in d2.",
  "With all three patterns, A comes back exactly and nothing new is found. Dropping one is the point.",
];

/** @param {Walk} walk */
function Rebuilding(walk) {
  const { a, ak } = walk.matrices;
  return (
    <>
      <p>
        Multiply the kept patterns back together, and weight spreads to words that a document might
        have used (ringed). d3 never says “silver”, and now has a weight of{" "}
        <strong>{decimal(ak[walk.terms.indexOf("silver")][2])}</strong> for it.{" "}
        {REBUILT[walk.k - 1]}
      </p>
      <div class="tour-figures">
        {counts(walk)}
        <SmallMatrix
          title={<Cut of="A" />}
          rows={walk.terms}
          columns={DOCUMENTS}
          values={ak}
          from={a}
        />
      </div>
    </>
  );
}

/** @param {Walk} walk */
const Ranking = ({ k, texts, point, unknown, ranking, matrices }) => (
  <div class="tour-figures">
    <div class="stack">
      <p>
        Each document is an arrow: its row of V. The query is counted like a document and placed
        among them by S⁻¹U′q, at ({point.map((value) => decimal(value)).join(", ")}). The smaller
        the angle, the higher the cosine, and the cosine is the score.
        {k > 2 && " The picture leaves out the third dimension."}
      </p>
      {ranking.map(({ document, score }) => (
        <p key={document} class="tour-text row">
          <strong>{DOCUMENTS[document]}</strong>
          <span class="grow">{texts[document]}</span>
          <Score value={score} />
        </p>
      ))}
      {!ranking.length && <p class="tour-text">Type a word that the three sentences use.</p>}
      {unknown.length > 0 && <p class="help">Not in the sentences: {unknown.join(", ")}.</p>}
      <p class="help">Try “silver” alone, or “fire”, and then another k.</p>
    </div>
    <Arrows documents={matrices.v} query={point} />
  </div>
);

export const STAGES = [
  { name: "Count", title: "Text becomes a table of numbers", Body: Counting },
  { name: "Patterns", title: "The table is taken apart", Body: Patterns, usesK: true },
  { name: "Rebuild", title: "Fewer patterns fill the gaps", Body: Rebuilding, usesK: true },
  { name: "Rank", title: "A search is an angle", Body: Ranking, usesK: true, usesQuery: true },
];
