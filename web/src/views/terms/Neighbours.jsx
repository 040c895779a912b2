import { useState } from "preact/hooks";
import { query } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted } from "../../ui/format.js";
import { TermLink } from "../../ui/links.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { Await, Callout, Empty, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { ContextLines, NOT_SYNONYMS, OrderBadge, Support } from "./parts.jsx";
import { SynonymList, SynonymTick, useSynonyms } from "./Synonyms.jsx";
import { asked, minDocuments, openTerms } from "./state.js";

const FIRST_SHOWN = 15;
const FIRST_LINES = 6;

export function Neighbours() {
  const [top, setTop] = useState(FIRST_SHOWN);
  const start = useReply("research.starting_terms", { text: query.value });
  const typed = asked.value ?? start.data?.terms.join(", ") ?? "";
  const text = typed.trim() || start.data?.terms.join(", ");
  const reply = useReply(
    "research.related",
    text ? { text, top, min_documents: minDocuments.value } : null,
  );
  const synonyms = useSynonyms();
  /** @type {string[]} */
  const terms = reply.data?.terms ?? [];
  return (
    <>
      <div class="row wrap">
        <input
          type="text"
          class="term-input"
          aria-label="Term or terms to explore"
          placeholder="A term, or several with commas"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => openTerms(currentTarget.value)}
        />
        <Suggestions label="Try" terms={start.data?.suggested ?? []} />
      </div>
      <div class="neighbour-columns">
        <Await reply={text ? reply : start}>
          {(found) =>
            found.results ? (
              <List found={found} synonyms={synonyms} top={top} onMore={() => setTop(2 * top)} />
            ) : (
              <div class="stack">
                <Callout>{found.reason}</Callout>
                <Suggestions label="Did you mean" terms={found.completions ?? []} />
              </div>
            )
          }
        </Await>
        <div class="stack">
          {terms.slice(0, 3).map((term) => (
            <InContext key={term} term={term} first={FIRST_LINES / Math.min(3, terms.length)} />
          ))}
          <SynonymList synonyms={synonyms} />
        </div>
      </div>
    </>
  );
}

/** @param {{label: string, terms: string[]}} props */
const Suggestions = ({ label, terms }) =>
  terms.length ? (
    <div class="row wrap tight suggestions">
      <span class="help">{label}</span>
      {terms.map((term) => (
        <button key={term} type="button" class="chip" onClick={() => openTerms(term)}>
          {term}
        </button>
      ))}
    </div>
  ) : null;

/** @param {{found: any, synonyms: Map<string, string[]>, top: number, onMore: () => void}} props */
function List({ found, synonyms, top, onMore }) {
  /** @type {string[]} */
  const terms = found.terms;
  const title = `Nearest to ${terms.slice(0, 5).join(" + ")}${terms.length > 5 ? " + …" : ""}`;
  /** @type {import("../../ui/DataTable.jsx").Column[]} */
  const columns = [
    { key: "term", label: "Term", type: "term" },
    { key: "score", label: "Cosine", type: "score" },
    { key: "documents", label: "Docs", type: "whole" },
    {
      key: "order",
      label: "Order",
      render: (row) => <OrderBadge first={row.near} second={row.term} order={row.order} />,
    },
    terms.length === 1
      ? {
          key: "near",
          label: "Synonym",
          action: true,
          render: (row) => <SynonymTick synonyms={synonyms} term={row.near} word={row.term} />,
        }
      : { key: "near", label: "With" },
    {
      key: "explore",
      label: "Explore",
      action: true,
      render: ({ term }) => (
        <div class="row tight row-actions">
          <Button
            look="quiet"
            small
            icon="plus"
            label={`Add ${term} to the terms asked about`}
            onClick={() => openTerms([...terms, term].join(", "))}
          />
          <Button
            look="quiet"
            small
            icon="forward"
            label={`Neighbours of ${term}`}
            onClick={() => openTerms(term)}
          />
        </div>
      ),
    },
  ];
  const notices = found.notices.filter((/** @type {any} */ n) => n.code !== "rare-terms-hidden");
  return (
    <Card title={title} note={NOT_SYNONYMS}>
      <Notices notices={notices} />
      {found.results.length ? (
        <div class="neighbour-table">
          <DataTable
            title={title}
            columns={columns}
            rows={found.results}
            pageSize={Infinity}
            onMore={found.results.length === top ? onMore : undefined}
          />
        </div>
      ) : (
        <Empty title="No neighbours to list" />
      )}
      <Support used={found.min_documents} hidden={found.hidden} />
      <p class="help">
        A cosine of 1 means the same direction, and 0 unrelated. 1st-order terms share a document;
        2nd-order terms never do, and are linked by a third term. Click an order for the evidence.
      </p>
    </Card>
  );
}

/** @param {{term: string, first: number}} props */
function InContext({ term, first }) {
  const [more, setMore] = useState(0);
  const reply = useReply("research.lines", { term, top: first + more, width: 70 });
  const total = reply.data?.documents;
  return (
    <Card
      title={
        <>
          <TermLink term={term} /> in context
        </>
      }
      note={total === undefined ? null : `Found in ${counted(total, "document")}.`}
    >
      <Await reply={reply}>{({ results }) => <ContextLines lines={results} />}</Await>
      <ShowMore left={(total ?? 0) - first - more} onClick={() => setMore(more + 20)} />
    </Card>
  );
}
