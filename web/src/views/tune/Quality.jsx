// The measures of the ranking in use, beside keyword search.

import { line, pointer, ruleY, tip } from "@observablehq/plot";
import { Card } from "../../ui/Card.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Figure } from "../../ui/Figure.jsx";
import { counted, decimal } from "../../ui/format.js";
import { Headlines } from "../../ui/Headlines.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { searchOptions } from "../search/options.js";
import { differenceInWords, legend, MEASURES, RANKINGS, signed, Verdict } from "./parts.jsx";
import { judging, tool } from "./state.js";
import { Sweep, Weightings } from "./Trials.jsx";

const HEADLINES = [
  ["map", "MAP", "How early all the relevant documents come"],
  ["ndcg_at_10", "nDCG@10", "How close the first ten are to the best order"],
  ["precision_at_10", "Precision at 10", "The share of the first ten that is relevant"],
];

/** @param {{sample: import("./state.js").SampleFiles}} props */
export function Quality({ sample }) {
  const asked = { sample, search: searchOptions.value };
  const reply = useReply("evaluation.evaluate", asked, { long: true, annotated: true });
  return (
    <Await reply={reply}>
      {(found) => (
        <>
          <Notices notices={found.notices} />
          <Summary found={found} />
          <div class="columns tune-pair">
            <Curve found={found} />
            <Sweep asked={asked} queries={found.queries} />
          </div>
          <Weightings asked={asked} />
          <PerQuery found={found} />
        </>
      )}
    </Await>
  );
}

/** @param {{found: any}} props */
function Summary({ found }) {
  const { name, baseline, rankings, against_baseline: test } = found;
  const isBaseline = name === baseline.name;
  /** @type {import("../../ui/DataTable.jsx").Column[]} */
  const columns = [
    { key: "ranking", label: "Ranking" },
    ...MEASURES,
    { key: "mrr", label: "MRR", type: "decimal" },
    { key: "recall_at_100", label: "Recall at 100", type: "decimal" },
    {
      key: "verdict",
      label: "Against keyword",
      render: (row) => row.name !== baseline.name && <Verdict test={row.against_baseline} />,
    },
  ];
  const rows = rankings.map((/** @type {any} */ row) => ({
    ...row,
    ranking: RANKINGS[row.name].name,
    verdict: row.against_baseline.verdict,
  }));
  return (
    <Card
      title={`${RANKINGS[name].name} ranking, on ${counted(found.queries, "query", "queries")}`}
      note={
        isBaseline
          ? "This is the baseline, BM25."
          : differenceInWords(test, "keyword search (BM25)")
      }
    >
      <Headlines
        figures={HEADLINES.map(([key, label, meaning]) => ({
          name: label,
          value: decimal(found[key]),
          beside: isBaseline ? undefined : `keyword ${decimal(baseline[key])}`,
          meaning,
        }))}
      />
      <details>
        <summary>Every ranking, and how this is measured</summary>
        <DataTable title="Rankings" columns={columns} rows={rows} />
        <p class="help">
          Each measure runs from 0 to 1 and is a mean over the queries, computed as trec_eval does.
          A document that nobody judged counts as not relevant. MRR is 1 over the place of the first
          relevant result. p comes from a paired t-test on each query’s average precision: it is how
          often luck alone would give a difference this large. From 0.05 up, it is within noise.
        </p>
      </details>
    </Card>
  );
}

/** @param {{found: {rankings: {name: string, curve: number[]}[], recall_levels: number[]}}} props */
function Curve({ found: { rankings, recall_levels: levels } }) {
  const points = rankings.flatMap(({ name, curve }) =>
    curve.map((precision, at) => ({ name, recall: levels[at], precision })),
  );
  return (
    <Figure
      title="Precision and recall"
      note="How much of the list is relevant (precision) by the time it has found a share of all that is (recall). Higher is better."
      columns={[
        { key: "recall", label: "Recall", type: "decimal" },
        ...rankings.map(({ name }) => ({ ...MEASURES[1], key: name, label: RANKINGS[name].name })),
      ]}
      rows={levels.map((recall, at) => ({
        recall,
        ...Object.fromEntries(rankings.map(({ name, curve }) => [name, curve[at]])),
      }))}
    >
      <Chart
        label="Precision against recall for each ranking"
        options={() => ({
          height: 260,
          marginTop: 36,
          marginBottom: 34,
          x: { label: "Recall", domain: [0, 1], ticks: 5 },
          y: { label: "Precision", domain: [0, 1], grid: true, ticks: 5 },
          marks: [
            ruleY([0], { strokeOpacity: 0.4 }),
            rankings.map(({ name }) =>
              line(
                points.filter((point) => point.name === name),
                {
                  x: "recall",
                  y: "precision",
                  stroke: RANKINGS[name].colour,
                  strokeWidth: 2,
                  strokeDasharray: name === "keyword" ? "4 4" : undefined,
                },
              ),
            ),
            legend(rankings.map(({ name }) => name)),
            tip(
              points,
              pointer({
                x: "recall",
                y: "precision",
                title: (point) => `${RANKINGS[point.name].name}: ${decimal(point.precision)}`,
              }),
            ),
          ],
        })}
      />
    </Figure>
  );
}

/** @param {{found: {per_query: {gain: number}[]}}} props */
function PerQuery({ found }) {
  /** @param {string} text */
  function open(text) {
    judging.value = text;
    tool.open("judge");
  }
  return (
    <Card
      title="Query by query"
      note="Those that do worst against keyword search come first. Open one to see where each ranking puts its documents."
    >
      <DataTable
        title="Measures of each query"
        pageSize={10}
        rows={found.per_query.toSorted((first, second) => first.gain - second.gain)}
        columns={[
          { key: "id", label: "Id" },
          {
            key: "text",
            label: "Text",
            render: ({ text }) => (
              <button type="button" class="link tune-clamp" onClick={() => open(text)}>
                {text || "(empty)"}
              </button>
            ),
          },
          { key: "relevant", label: "Relevant", type: "whole" },
          { key: "average_precision", label: "Average precision", type: "score" },
          { key: "baseline", label: "Keyword", type: "decimal" },
          { key: "gain", label: "Gain", type: "decimal", render: ({ gain }) => signed(gain) },
          ...MEASURES.slice(1),
        ]}
      />
    </Card>
  );
}
