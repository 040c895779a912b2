import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { documentName } from "../../ui/format.js";
import { DocumentLink } from "../../ui/links.jsx";
import { perCorpus } from "../../ui/perCorpus.js";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { Support, TextBox } from "./parts.jsx";
import { draft, minDocuments, picked } from "./state.js";

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "term", label: "Term", type: "term" },
  { key: "score", label: "Cosine", type: "score" },
];

const wanted = perCorpus("");

export function Draft() {
  const matches = useReply("editing.listing", { containing: wanted.value, start: 0, count: 5 });
  const text = picked.value === null && draft.value.trim() ? draft.value : null;
  const id = text === null ? (picked.value ?? matches.data?.rows[0]?.id ?? null) : null;
  const reply = useReply(
    "research.draft",
    text === null && id === null ? null : { text, document: id, min_documents: minDocuments.value },
  );
  const name = id === null ? "your draft" : documentName(id);
  return (
    <>
      <Card
        title="What does a text leave out?"
        note="The terms closest to a text, split into those it has and those it lacks. The draft is not added to the model."
      >
        <div class="columns">
          <TextBox
            label="Your draft"
            bound={draft}
            rows={7}
            placeholder="Paste or write a draft. The lists follow as you type."
            onEdit={() => {
              picked.value = null;
            }}
          />
          <div class="field">
            <label for="draft-document">Or pick a document</label>
            <input
              type="text"
              id="draft-document"
              placeholder="Words from its title or text"
              value={wanted.value}
              onInput={({ currentTarget }) => {
                wanted.value = currentTarget.value;
              }}
            />
            <Matches matches={matches.data?.rows} chosen={id} />
          </div>
        </div>
      </Card>
      <Await reply={reply}>
        {({ has, lacks, closest, covered, min_documents, notices }) => (
          <>
            {closest > 0 && (
              <p>
                Of the {closest} terms closest to {id === null ? name : <DocumentLink id={id} />},
                it has <strong>{covered}</strong>.
              </p>
            )}
            {closest > 0 && (
              <div class="columns">
                <Card title="It lacks" note="Words that texts like this one tend to use.">
                  <DataTable
                    title={`Terms that ${name} lacks`}
                    columns={[...COLUMNS, { key: "documents", label: "Docs", type: "whole" }]}
                    rows={lacks}
                  />
                  <Support used={min_documents} />
                </Card>
                <Card title="It has" note="Its own words, the closest to its subject first.">
                  <DataTable
                    title={`Terms that ${name} has`}
                    columns={[...COLUMNS, { key: "uses", label: "Uses", type: "whole" }]}
                    rows={has}
                  />
                </Card>
              </div>
            )}
            <Notices notices={notices} />
          </>
        )}
      </Await>
    </>
  );
}

/** @param {{matches?: {id: string, label: string}[], chosen: string | null}} props */
const Matches = ({ matches, chosen }) => (
  <div class="document-matches">
    {matches?.map(({ id, label }) => (
      <button
        key={id}
        type="button"
        class="ellipsis"
        aria-pressed={id === chosen}
        onClick={() => {
          picked.value = id;
        }}
      >
        <span class="muted">{documentName(id)}</span> {label}
      </button>
    ))}
    {matches?.length === 0 && <p class="help">No document holds that.</p>}
  </div>
);
