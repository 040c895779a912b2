import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { downloadCsv } from "../../ui/download.js";
import { counted, decimal, percent } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { useSlowReply } from "../../ui/useSlowReply.js";
import { CountChooser, Examples, SaveDocuments, ShowMore } from "../clusters/controls.jsx";
import { TermWeights } from "./parts.jsx";

/** @typedef {{number: number, label: string, share: number, size: number} & import("./parts.jsx").Pole} Topic */

const choices = signal(0);

/** @param {number | null} count */
const choose = (count) => call("topics.choose", { count }).then(() => choices.value++, complain);

/** @param {Topic[]} topics */
const save = (topics) =>
  downloadCsv(
    "NMF topics",
    ["Topic", "Label", "Term", "Weight"],
    topics.flatMap(({ number, label, terms }) =>
      terms.map((t) => [number, label, t.term, t.weight]),
    ),
  );

export function AdditiveTopics() {
  const reply = useSlowReply("topics.nmf", {}, choices.value);
  return (
    <>
      <Await reply={reply}>
        {({ topics, count, most, notices }) => (
          <>
            <Card
              title={counted(topics.length, "topic")}
              note="Non-negative matrix factorisation (NMF) writes each document as a sum of a few topics. With no minus signs they read more easily than dimensions. They come from the same matrix, do not depend on k, and play no part in search."
              actions={
                <Button
                  look="quiet"
                  small
                  icon="download"
                  label="CSV of the topics"
                  onClick={() => save(topics)}
                >
                  CSV
                </Button>
              }
            >
              <div class="row wrap spread">
                <CountChooser
                  label="Number of topics"
                  value={count ?? topics.length}
                  most={most}
                  automatic={count === null}
                  onChoose={choose}
                />
                <SaveDocuments />
              </div>
            </Card>
            <Notices notices={notices} />
            <div class="group-cards">
              {topics.map((/** @type {Topic} */ topic) => (
                <Card
                  key={topic.number}
                  title={topic.label}
                  note={`Tags ${counted(topic.size, "document")} · ${percent(topic.share)} of all weight`}
                >
                  <TermWeights terms={topic.terms} extent={topic.terms[0]?.weight} />
                  <Examples rows={topic.documents.slice(0, 2)} />
                </Card>
              ))}
            </div>
            {!reply.loading && <Tagged key={choices.value} topics={topics} />}
          </>
        )}
      </Await>
      {reply.error && (
        <div>
          <Button onClick={() => choose(null)}>Use the automatic number of topics</Button>
        </div>
      )}
    </>
  );
}

/** @param {{topics: Topic[]}} props */
function Tagged({ topics }) {
  const [asked, setAsked] = useState({ topic: 0, count: 15 });
  const reply = useSlowReply("topics.tagged", asked, 0);
  return (
    <Card
      title="Tags"
      note="A document is tagged with its heaviest topic, and with any other that has a quarter of its weight."
    >
      <label class="row">
        Tagged with
        <select
          class="tag-filter"
          value={asked.topic}
          onChange={({ currentTarget }) =>
            setAsked({ topic: Number(currentTarget.value), count: 15 })
          }
        >
          <option value={0}>Anything, or nothing</option>
          {topics.map(({ number, label }) => (
            <option key={number} value={number}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <Await reply={reply}>
        {({ rows, total }) => (
          <>
            <ul class="plain-list ruled-list tagged-list">
              {rows.map((/** @type {{id: string, label: string, tags: number[][]}} */ row) => (
                <li key={row.id}>
                  <span dir="auto">
                    <DocumentLink id={row.id} /> {row.label}
                  </span>
                  <span class="row wrap tight">
                    {row.tags.map(([number, weight]) => (
                      <span key={number} class="badge">
                        {topics[number - 1]?.label} <span class="number">{decimal(weight)}</span>
                      </span>
                    ))}
                    {!row.tags.length && <span class="muted">No topic fits</span>}
                  </span>
                </li>
              ))}
            </ul>
            <ShowMore
              left={total - rows.length}
              onClick={() => setAsked({ ...asked, count: asked.count + 50 })}
            />
          </>
        )}
      </Await>
    </Card>
  );
}
