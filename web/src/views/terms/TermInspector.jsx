import { model } from "../../state/model.js";
import { applyOptions } from "../../state/settings.js";
import { go } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { counted, decimal, whole } from "../../ui/format.js";
import { TermLink } from "../../ui/links.jsx";
import { DocumentList } from "../../ui/lists.jsx";
import { Score } from "../../ui/Score.jsx";
import { Await, Callout, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { ContextLines, NOT_SYNONYMS, OrderBadge } from "./parts.jsx";
import { openTerms } from "./state.js";

/** @param {{term: string}} props */
export function TermInspector({ term }) {
  const reply = useReply("research.term", { word: term });
  return (
    <>
      <h3 class="inspector-title">{reply.data?.term ?? term}</h3>
      <Await reply={reply}>{(profile) => <Profile profile={profile} />}</Await>
    </>
  );
}

/** @param {{profile: any}} props */
function Profile({ profile }) {
  const { term, spellings, documents, reason, neighbours, contexts, strongest } = profile;
  return (
    <>
      {reason && <Callout>{reason}</Callout>}
      {documents > 0 && (
        <dl class="facts">
          <dt>Found in</dt>
          <dd>
            {whole(documents)} of {counted(model.value?.documents ?? 0, "document")},{" "}
            {counted(profile.uses, "use")}
          </dd>
          {spellings.length > 1 && (
            <>
              <dt>Spellings</dt>
              <dd>{spellings.join(", ")}</dd>
            </>
          )}
          {!reason && (
            <>
              <dt>Global weight</dt>
              <dd>
                {decimal(profile.weight)}
                <p class="help">
                  {profile.formula === "1" ? "Every term weighs the same." : `= ${profile.formula}`}
                </p>
              </dd>
            </>
          )}
        </dl>
      )}
      <div class="row wrap tight">
        {documents > 0 && (
          <Button small icon="search" onClick={() => go({ tab: "search", query: term })}>
            Search for it
          </Button>
        )}
        {!reason && (
          <Button small onClick={() => openTerms(term)}>
            Open in Terms
          </Button>
        )}
        {!reason && (
          <Button
            small
            onClick={() => applyOptions(moved(profile, "keep_words", "extra_stop_words"))}
          >
            Make it a stop word
          </Button>
        )}
        {reason && (documents > 0 || profile.is_stop_word) && (
          <Button
            small
            onClick={() => applyOptions(moved(profile, "extra_stop_words", "keep_words"))}
          >
            Keep it in the matrix
          </Button>
        )}
      </div>
      {neighbours && <Nearest found={neighbours} />}
      {contexts && (
        <Card title="In context">
          <ContextLines lines={contexts.results} />
        </Card>
      )}
      {strongest.length > 0 && (
        <Card title="Where it weighs most" note="Its largest cells in the matrix A.">
          <DocumentList rows={strongest} />
        </Card>
      )}
    </>
  );
}

/** The options with a term taken off one list of words and put on the other.
 * @param {{term: string, spellings: string[]}} profile @param {string} from @param {string} to */
function moved({ term, spellings }, from, to) {
  const options = model.value?.options ?? {};
  const stays = (/** @type {string} */ word) => ![term, ...spellings].includes(word.toLowerCase());
  return { [from]: options[from].filter(stays), [to]: [...options[to].filter(stays), term] };
}

/** @param {{found: any}} props */
function Nearest({ found: { results, notices, min_documents } }) {
  const threshold = min_documents > 1 ? ` Each is in ${min_documents} documents or more.` : "";
  return (
    <Card title="Neighbours" note={NOT_SYNONYMS + threshold}>
      {!results.length && <Notices notices={notices} />}
      <ul class="plain-list ruled-list compact">
        {results.map((/** @type {any} */ { term, score, order, near }) => (
          <li key={term}>
            <span class="grow">
              <TermLink term={term} />
            </span>
            <OrderBadge first={near} second={term} order={order} />
            <Score value={score} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
