import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Card } from "../../ui/Card.jsx";
import { CountChooser } from "../../ui/CountChooser.jsx";
import { downloadCsv } from "../../ui/download.js";
import { counted, decimal } from "../../ui/format.js";
import { Chips } from "../../ui/lists.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { perCorpus } from "../../ui/perCorpus.js";
import { Await, Notices } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { Support, TextBox } from "./parts.jsx";
import { minDocuments } from "./state.js";

/** @typedef {{label: string, size: number, cohesion: number, terms: string[], scores: number[]}} Group */

const FIRST_SHOWN = 12;
const count = perCorpus(/** @type {number | null} */ (null));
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
        actions={<CsvButton title="the groups" disabled={!groups} onClick={() => save(groups)} />}
      >
        <CountChooser
          label="Number of groups"
          value={count.value ?? groups?.length}
          automatic={count.value === null}
          onChoose={(chosen) => {
            count.value = chosen;
          }}
        />
        {!keywords.value.trim() && <Support used={reply.data?.min_documents} />}
        <details open={Boolean(keywords.peek()) || undefined}>
          <summary>Group your own keywords instead</summary>
          <TextBox label="Keywords, by line or with commas" bound={keywords} rows={4} />
        </details>
      </Card>
      <Await reply={reply}>
        {({ results, notices }) => (
          <>
            <Notices notices={notices} />
            <div class="group-cards">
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
      <ShowMore left={size - shown} onClick={() => setShown(shown + 100)} />
    </Card>
  );
}
