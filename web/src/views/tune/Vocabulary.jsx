// Zipf's curve, and every term with a button that makes it a stop word.

import { dot, line, pointer, text, tip } from "@observablehq/plot";
import { call } from "../../engine/engine.js";
import { job } from "../../state/jobs.js";
import { model } from "../../state/model.js";
import { applyOptions, changeModel } from "../../state/settings.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { Heading, Table } from "../../ui/DataTable.jsx";
import { saveCsv } from "../../ui/download.js";
import { Figure } from "../../ui/Figure.jsx";
import { counted, decimal, percent, whole } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { Pager } from "../../ui/paging.jsx";
import { perCorpus } from "../../ui/perCorpus.js";
import { Await, Empty } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";

/** @typedef {{rank: number, term: string, count: number, documents: number, weight: number | null, can_stop: boolean}} Row */

const SIZE = 20;
const wanted = perCorpus({ containing: "", sort: "count", reverse: false, start: 0 });

/** @param {Partial<typeof wanted.value>} changes */
function want(changes) {
  wanted.value = { ...wanted.value, start: 0, ...changes };
}

/** @param {string} word */
const stop = (word) =>
  changeModel("Refitting", "advice.apply", { fix: { label: word, stop_words: [word] } });

const save = () => saveCsv("Vocabulary", call("advice.terms_csv", { ...wanted.value, start: 0 }));

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "term", label: "Term", type: "term" },
  { key: "count", label: "Uses", type: "whole" },
  { key: "documents", label: "Docs", type: "whole" },
  { key: "weight", label: "Weight", type: "decimal" },
  {
    key: "stop",
    label: "Make it a stop word",
    type: "whole",
    action: true,
    render: ({ term, can_stop }) =>
      can_stop && (
        <Button
          small
          look="quiet"
          label={`Leave out ${term}`}
          disabled={Boolean(job.value)}
          onClick={() => stop(term)}
        >
          Leave out
        </Button>
      ),
  },
];

/** The core sorts, since only one page of terms is here.
 * @param {import("../../ui/DataTable.jsx").Column} column */
function heading(column) {
  const { sort, reverse } = wanted.value;
  const { key } = column;
  const sign = key !== sort ? 0 : reverse !== (sort === "term") ? 1 : -1;
  const onSort = () => want({ sort: key, reverse: key === sort && !reverse });
  return <Heading key={key} column={column} sign={sign} onSort={onSort} />;
}

export const Vocabulary = () => (
  <div class="tune-vocabulary">
    <Terms />
    <Await reply={useReply("advice.zipf", {})}>{(curve) => <Zipf curve={curve} />}</Await>
  </div>
);

function Terms() {
  const reply = useReply("advice.terms", { ...wanted.value, top: SIZE });
  /** @type {string[]} */
  const stopped = model.value?.options.extra_stop_words ?? [];
  return (
    <Card
      title="Every term"
      note="A term that is found in many documents gets a low weight. One with no weight is outside the matrix, though keyword search finds it. Leave out those that say nothing."
      actions={<CsvButton title="the vocabulary" onClick={save} />}
    >
      <input
        type="text"
        aria-label="Find a term"
        placeholder="Find a term"
        value={wanted.value.containing}
        onInput={({ currentTarget }) => want({ containing: currentTarget.value })}
      />
      {stopped.length > 0 && (
        <div class="row wrap tight">
          <span class="help">Left out:</span>
          {stopped.map((word) => (
            <button
              key={word}
              type="button"
              class="chip"
              aria-label={`Put back ${word}`}
              disabled={Boolean(job.value)}
              onClick={() =>
                applyOptions({ extra_stop_words: stopped.filter((each) => each !== word) })
              }
            >
              {word}
              <Icon name="close" />
            </button>
          ))}
        </div>
      )}
      <Await reply={reply}>
        {({ results, total, start }) =>
          total ? (
            <>
              <Table title="The vocabulary" columns={COLUMNS} rows={results} heading={heading} />
              <Pager
                start={start}
                size={SIZE}
                total={total}
                onStart={(to) => want({ start: to })}
              />
            </>
          ) : (
            <Empty title="No term contains that">Stop words are not listed.</Empty>
          )
        }
      </Await>
    </Card>
  );
}

/** @param {{curve: {results: Row[], slope: number, terms: number, used_once: number, line: number[][]}}} props */
function Zipf({ curve: { results, slope, terms, used_once, line: ends } }) {
  const place = { x: "rank", y: "count" };
  const named = [1, 4, 16, 64, 256, 1024, 4096].flatMap(
    (from) => results.find(({ rank, count }) => rank >= from && count > 1) ?? [],
  );
  return (
    <Figure
      title="Zipf’s curve"
      note={`A few words do most of the work: in natural text this falls in a nearly straight line. Here the slope is ${decimal(slope, 2)}, and ${percent(used_once, 0)} of the ${counted(terms, "term")} are used once. A word far above its neighbours may be filler, and a flat step may be boilerplate.`}
      columns={[
        { key: "rank", label: "Rank", type: "whole" },
        { key: "term", label: "Term" },
        { key: "count", label: "Uses", type: "whole" },
      ]}
      rows={results}
    >
      <Chart
        label="Uses of each term against its rank, on logarithmic scales"
        options={() => ({
          height: 300,
          marginTop: 28,
          marginBottom: 34,
          marginRight: 36,
          x: { type: "log", label: "Rank", ticks: 4, tickFormat: "~s" },
          y: { type: "log", label: "Uses", ticks: 4, tickFormat: "~s" },
          marks: [
            line(ends, { strokeDasharray: "4 4", strokeOpacity: 0.6 }),
            dot(results, { ...place, r: 2.2, fill: "var(--category-0)" }),
            text(named, {
              ...place,
              text: "term",
              textAnchor: "start",
              dx: 4,
              dy: -9,
              fill: "var(--text)",
            }),
            tip(results, pointer({ ...place, title: (row) => `${row.term}: ${whole(row.count)}` })),
          ],
        })}
      />
    </Figure>
  );
}
