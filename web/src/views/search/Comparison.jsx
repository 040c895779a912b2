// The keyword and LSI rankings of one query, side by side.

import { Card } from "../../ui/Card.jsx";
import { downloadCsv } from "../../ui/download.js";
import { decimal, documentName, whole } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { Await, Empty } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { refine, refinements, request } from "./refinements.js";

/**
 * @typedef {"keyword" | "lsi"} Side
 * @typedef {{id: string, label: string} & Record<Side | "hybrid" | `${Side}_score`, number | null>} Placing
 */

const SIDES = {
  keyword: { name: "Keyword", note: "BM25: documents that hold your words, rare ones above all." },
  lsi: { name: "LSI", note: "Cosine: documents on the same subject, whatever words they use." },
};
const HEADER = ["id", "keyword", "lsi", "hybrid", "keyword_score", "lsi_score", "label"];

export function Comparison() {
  const reply = useReply("search.compare", request.value);
  const { top } = refinements.value;
  /** @param {{results: Placing[]}} data */
  function draw({ results }) {
    const rows = results.map((row) => HEADER.map((key) => Object(row)[key]));
    return (
      <>
        <div class="columns">
          <Ranked side="keyword" other="lsi" placings={results} top={top} />
          <Ranked side="lsi" other="keyword" placings={results} top={top} />
        </div>
        <div class="row">
          {results.length >= top && <ShowMore onClick={() => refine({ top: top + 20 })} />}
          <span class="grow" />
          <CsvButton title="both rankings" onClick={() => downloadCsv("Places", HEADER, rows)} />
        </div>
      </>
    );
  }
  return <Await reply={reply}>{draw}</Await>;
}

/** @param {{side: Side, other: Side, placings: Placing[], top: number}} props */
function Ranked({ side, other, placings, top }) {
  const rows = placings
    .filter((row) => (row[side] ?? Infinity) <= top)
    .toSorted((first, second) => Number(first[side]) - Number(second[side]));
  const place = (/** @type {string} */ name, /** @type {number | null} */ at) =>
    at === null ? `${name} misses it` : `${name} #${whole(at)}`;
  return (
    <Card title={`${SIDES[side].name} ranking`} note={SIDES[side].note}>
      {rows.length === 0 && <Empty title="No results" />}
      <ol class="placings plain-list">
        {rows.map((row) => (
          <li key={row.id}>
            <span class="number muted">{row[side]}</span>
            <DocumentLink id={row.id}>{row.label || documentName(row.id)}</DocumentLink>
            <span class="number">{decimal(row[`${side}_score`])}</span>
            <span class="row wrap tight">
              <span class={(row[other] ?? Infinity) > top ? "badge latent" : "badge"}>
                {place(SIDES[other].name, row[other])}
              </span>
              <span class="badge">{place("Hybrid", row.hybrid)}</span>
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
