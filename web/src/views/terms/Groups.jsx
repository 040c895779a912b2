import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { downloadCsv } from "../../ui/download.js";
import { counted, decimal, whole } from "../../ui/format.js";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { Chips, CountInput, Support, TextBox } from "./parts.jsx";
import { minDocuments } from "./state.js";

/** @typedef {{label: string, size: number, cohesion: number, terms: string[], scores: number[]}} Group */

const FIRST_SHOWN = 12;
const count = signal(/** @type {number | null} */ (null));
const keywords = signal("");

/** @param {Group[]} groups */
const save = (groups) =>
  downloadCsv(
    "Groups of terms",
    ["Group", "Term", "Cosine"],
    groups.flatMap(({ label, terms, scores }) => terms.map((term, i) => [label, term, scores[i]])),
  );

export function Groups() {
  const parameters = {
    count: count.value,
    terms: keywords.value,
    min_documents: minDocuments.value,
  };
  const reply = useReply("research.groups", parameters, { long: true });
  const groups = reply.data?.results;
  return (
    <>
      <Card
        title="Groups of terms"
        note="Terms that keep the same company, the tightest group first. Cohesion is the mean cosine of a group's terms with its centre."
        actions={
          <Button small icon="download" disabled={!groups} onClick={() => save(groups)}>
            Save as CSV
          </Button>
        }
      >
        <div class="row wrap">
          <div class="row tight help">
            Make <CountInput bound={count} automatic={groups?.length} label="Number of groups" />
            groups.
          </div>
          {!keywords.value.trim() && <Support used={reply.data?.min_documents} />}
        </div>
        <details open={Boolean(keywords.peek()) || undefined}>
          <summary>Group your own keywords instead</summary>
          <TextBox label="Keywords, by line or with commas" bound={keywords} rows={4} />
        </details>
      </Card>
      <Await reply={reply}>
        {({ results, notices }) => (
          <>
            <Notices notices={notices} />
            <div class="term-groups">
              {results.map((/** @type {Group} */ group) => (
                <GroupCard key={group.label} group={group} />
              ))}
            </div>
          </>
        )}
      </Await>
    </>
  );
}

/** @param {{group: Group}} props */
function GroupCard({ group: { label, size, cohesion, terms } }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <Card title={label} note={`${counted(size, "term")} · cohesion ${decimal(cohesion)}`}>
      <Chips terms={terms.slice(0, shown)} />
      {size > shown && (
        <div>
          <button type="button" class="link more-link" onClick={() => setShown(shown + 100)}>
            {whole(size - shown)} more
          </button>
        </div>
      )}
    </Card>
  );
}
