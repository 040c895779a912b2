// Zipf's curve, and every term with a button that makes it a stop word.

import { dot, line, pointer, text, tip } from "@observablehq/plot";
import { signal } from "@preact/signals";
import { call } from "../../engine/engine.js";
import { job } from "../../state/jobs.js";
import { model } from "../../state/model.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { download } from "../../ui/download.js";
import { Figure } from "../../ui/Figure.jsx";
import { counted, decimal, percent, whole } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { TermLink } from "../../ui/links.jsx";
import { Await, Empty } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { changeModel, refit } from "./state.js";

/** @typedef {{rank: number, term: string, count: number, documents: number, weight: number | null, can_stop: boolean}} Row */

const SIZE = 20;
const HEADINGS = { term: "Term", count: "Uses", documents: "Found in", weight: "Weight" };
const wanted = signal({ containing: "", sort: "count", reverse: false, start: 0 });

/** @param {Partial<typeof wanted.value>} changes */
function want(changes) {
  wanted.value = { ...wanted.value, start: 0, ...changes };
}

/** @param {string} word */
const stop = (word) =>
  changeModel("Refitting", "advice.apply", { fix: { label: word, stop_words: [word] } });

function save() {
  call("advice.terms_csv", { ...wanted.value, start: 0 })
    .then(({ data }) => download(new Blob([data], { type: "text/csv" }), "vocabulary.csv"))
    .catch(complain);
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
      actions={
        <Button look="quiet" small icon="download" label="CSV of the vocabulary" onClick={save}>
          CSV
        </Button>
      }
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
              onClick={() => refit({ extra_stop_words: stopped.filter((each) => each !== word) })}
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
            <Table rows={results} total={total} start={start} />
          ) : (
            <Empty title="No term contains that">Stop words are not listed.</Empty>
          )
        }
      </Await>
    </Card>
  );
}

/** @param {{rows: Row[], total: number, start: number}} props */
function Table({ rows, total, start }) {
  const { sort, reverse } = wanted.value;
  const ascending = reverse !== (sort === "term");
  const turn = (/** @type {"back" | "forward"} */ icon, /** @type {number} */ to) => (
    <Button
      small
      icon={icon}
      label={icon === "back" ? "Previous terms" : "Next terms"}
      disabled={to < 0 || to >= total}
      onClick={() => want({ start: to })}
    />
  );
  return (
    <>
      <div class="table-scroll">
        <table class="data-table">
          <caption class="visually-hidden">The vocabulary</caption>
          <thead>
            <tr>
              {Object.entries(HEADINGS).map(([key, label]) => (
                <th
                  key={key}
                  scope="col"
                  class={key === "term" ? undefined : "number"}
                  aria-sort={key === sort ? (ascending ? "ascending" : "descending") : undefined}
                >
                  <button
                    type="button"
                    onClick={() => want({ sort: key, reverse: key === sort && !reverse })}
                  >
                    {label}
                    {key === sort && <Icon name={ascending ? "up" : "down"} />}
                  </button>
                </th>
              ))}
              <th scope="col">
                <span class="visually-hidden">Make it a stop word</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ term, count, documents, weight, can_stop }) => (
              <tr key={term}>
                <td>{weight === null ? term : <TermLink term={term} />}</td>
                <td class="number">{whole(count)}</td>
                <td class="number">{whole(documents)}</td>
                <td class="number">{decimal(weight)}</td>
                <td class="number">
                  {can_stop && (
                    <Button
                      small
                      look="quiet"
                      label={`Leave out ${term}`}
                      disabled={Boolean(job.value)}
                      onClick={() => stop(term)}
                    >
                      Leave out
                    </Button>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row">
        <p class="help grow" role="status">
          {whole(start + 1)} to {whole(start + rows.length)} of {whole(total)}
        </p>
        {turn("back", start - SIZE)}
        {turn("forward", start + SIZE)}
      </div>
    </>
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
