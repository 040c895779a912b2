// Judge the pooled results of one query.

import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { query } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { documentName, whole } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { Await, Empty } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { searchOptions } from "../search/options.js";
import { RANKINGS } from "./parts.jsx";
import { judging } from "./state.js";

/** @typedef {{id: string, label: string, grade: number | null, marked: boolean, places: Record<string, number>}} Pooled */

/** @param {{sample: import("./state.js").SampleFiles, held: import("./Judgments.jsx").Held}} props */
export function Judge({ sample, held: { texts } }) {
  const asked = query.value.trim();
  // The first judgment adds to `texts`, and must not change what is being judged.
  const [first] = useState(texts[0]);
  const text = judging.value || (first && !texts.includes(asked) ? first : asked);
  const [typed, setTyped] = useState("");
  const reply = useReply(
    "evaluation.pool",
    text ? { sample, search: searchOptions.value, query: text } : null,
    { annotated: true },
  );
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    judging.value = typed.trim();
    setTyped("");
  }
  return (
    <Card
      title="Judge results"
      note="The first ten results of every ranking, pooled so that none is favoured. Tick those that answer the query. What you leave unjudged counts as not relevant."
    >
      <form class="tune-ask row wrap" onSubmit={add}>
        {text && (
          <select
            aria-label="The search to judge"
            value={text}
            onChange={({ currentTarget }) => {
              judging.value = currentTarget.value;
            }}
          >
            {[...new Set([...texts, text, asked])].filter(Boolean).map((each) => (
              <option key={each} value={each}>
                {each.slice(0, 120)}
              </option>
            ))}
          </select>
        )}
        <input
          type="text"
          aria-label="A new search to judge"
          placeholder="A new query"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button submit disabled={!typed.trim()}>
          Find results
        </Button>
      </form>
      {text.length > 60 && <p>{text}</p>}
      {!text && <Empty title="Type a query">Ask what your readers would ask.</Empty>}
      <Await reply={reply}>
        {(/** @type {{query: string, results: Pooled[]}} */ pool) =>
          pool.results.length ? (
            <ul class="tune-pool plain-list">
              {pool.results.map((row) => (
                <Result key={row.id} text={pool.query} row={row} />
              ))}
            </ul>
          ) : (
            <Empty title="No ranking finds anything">Try words that the documents use.</Empty>
          )
        }
      </Await>
    </Card>
  );
}

/** @param {{text: string, row: Pooled}} props */
function Result({ text, row: { id, label, grade, marked, places } }) {
  const verdict = grade === null ? null : grade > 0;
  // A grade from a file cannot be taken back, only overruled.
  const undone = marked ? null : !verdict;
  const mark = (/** @type {boolean} */ relevant) => (
    <Button
      small
      icon={relevant ? "check" : "close"}
      label={`${relevant ? "Relevant" : "Not relevant"}: ${documentName(id)}`}
      pressed={verdict === relevant}
      onClick={() =>
        call("evaluation.judge", {
          query: text,
          id,
          relevant: verdict === relevant ? undone : relevant,
        }).catch(complain)
      }
    />
  );
  const ranked = Object.entries(places).map(([rank, at]) => `${RANKINGS[rank].name} ${whole(at)}`);
  return (
    <li class="row">
      <div class="row tight tune-marks">
        {mark(true)}
        {mark(false)}
      </div>
      <div class="grow">
        <p>
          <DocumentLink id={id} /> {label}
        </p>
        <p class="help">{ranked.length ? `Place: ${ranked.join(" · ")}` : "No ranking finds it"}</p>
      </div>
    </li>
  );
}
