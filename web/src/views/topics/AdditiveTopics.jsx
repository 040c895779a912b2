import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { CountChooser } from "../../ui/CountChooser.jsx";
import { downloadCsv } from "../../ui/download.js";
import { counted, decimal, percent } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { Examples } from "../../ui/lists.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { SaveDocuments } from "../clusters/SaveDocuments.jsx";
import { TermWeights } from "./parts.jsx";

/** @typedef {{number: number, label: string, share: number, size: number} & import("./parts.jsx").Pole} Topic */

const SLOW = { long: true, annotated: true };

/** @param {number | null} count */
const choose = (count) => call("topics.choose", { count }).catch(complain);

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
  const reply = useReply("topics.nmf", {}, SLOW);
  return (
    <>
      <Await reply={reply}>
        {({ topics, count, most, notices }) => (
          <>
            <Card
              title={counted(topics.length, "topic")}
              note="Subjects that recur in your documents; each document is a mix of a few. They are found in the same matrix by non-negative matrix factorisation (NMF), do not depend on k, and play no part in search."
              actions={<CsvButton title="the topics" onClick={() => save(topics)} />}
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
            {!reply.loading && <Tagged topics={topics} />}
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
  const reply = useReply("topics.tagged", asked, SLOW);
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
