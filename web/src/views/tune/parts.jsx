// How rankings, measures and differences are named and drawn.
import { text } from "@observablehq/plot";
import { category } from "../../ui/colours.js";
import { counted, decimal } from "../../ui/format.js";

/** @typedef {{gain: number, wins: number, losses: number, p_value: number, verdict: string}} Difference */

/** @type {Record<string, {name: string, colour: string}>} */
export const RANKINGS = {
  hybrid: { name: "Hybrid", colour: category(0) },
  cosine: { name: "LSI cosine", colour: category(1) },
  sum: { name: "LSI sum", colour: category(2) },
  keyword: { name: "Keyword", colour: "var(--muted)" },
};

/** @type {import("../../ui/DataTable.jsx").Column[]} */
export const MEASURES = [
  { key: "map", label: "MAP", type: "score" },
  { key: "ndcg_at_10", label: "nDCG@10", type: "decimal" },
  { key: "precision_at_10", label: "P@10", type: "decimal" },
];

/** @param {number} gain */
export const signed = (gain) => (gain > 0 ? `+${decimal(gain)}` : decimal(gain));

/** @param {number} p */
const chance = (p) => (p < 0.001 ? "p < 0.001" : `p = ${decimal(p, 3)}`);

/** @param {Difference} test @param {string} other */
export function differenceInWords({ wins, losses, p_value, verdict }, other) {
  if (verdict === "same") return `It scores the same as ${other} on every query.`;
  const tally = `It beats ${other} on ${counted(wins, "query", "queries")} and loses on ${losses}.`;
  if (verdict === "too few queries") return `${tally} That is too few queries to rule out luck.`;
  const luck = verdict === "within noise" ? "could well be luck" : "is unlikely to be luck";
  return `${tally} The difference ${luck} (${chance(p_value)}).`;
}

/** @param {{test: Difference, inUse?: boolean}} props */
export const Verdict = ({ test, inUse }) =>
  inUse ? (
    <span class="badge">in use</span>
  ) : (
    <span class={`badge verdict-${test.verdict.split(" ")[0]}`} title={chance(test.p_value)}>
      {test.verdict}
    </span>
  );

/** A legend in the plot's top margin, so that a saved image has it too. @param {string[]} ranks */
export const legend = (ranks) =>
  ranks.map((rank, index) =>
    text([`${rank === "keyword" ? "╌" : "━"} ${RANKINGS[rank].name}`], {
      frameAnchor: "top-right",
      dx: -82 * (ranks.length - 1 - index),
      dy: -34,
      fill: RANKINGS[rank].colour,
      fontWeight: 600,
    }),
  );
