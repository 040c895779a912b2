// Reviewing neighbours as synonyms. The list is kept with the model.

import { useMemo, useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Card } from "../../ui/Card.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { useReply } from "../../ui/useReply.js";
import { openTerms } from "./state.js";

/** @typedef {Map<string, string[]>} Synonyms */

/** @returns {Synonyms} */
export function useSynonyms() {
  const { data } = useReply("research.synonyms", {}, { annotated: true });
  return useMemo(() => new Map(data), [data]);
}

/** @param {string} term @param {string} word @param {boolean} accepted */
const review = (term, word, accepted) =>
  call("research.review", { term, word, accepted }).catch(complain);

/** @param {{synonyms: Synonyms, term: string, word: string}} props */
export function SynonymTick({ synonyms, term, word }) {
  // Shows a click at once, until the model's next list confirms it.
  const [click, setClick] = useState({ synonyms, term: "", word: "", accepted: false });
  const pending = click.synonyms === synonyms && click.term === term && click.word === word;
  return (
    <label class="synonym-tick" title={`Keep as a synonym of ${term}`}>
      <input
        type="checkbox"
        aria-label={`${word} is a synonym of ${term}`}
        checked={pending ? click.accepted : Boolean(synonyms.get(term)?.includes(word))}
        onChange={({ currentTarget: { checked } }) => {
          setClick({ synonyms, term, word, accepted: checked });
          review(term, word, checked);
        }}
      />
    </label>
  );
}

/** @param {{synonyms: Synonyms}} props */
export const SynonymList = ({ synonyms }) => (
  <Card
    title="Your synonyms"
    note={
      synonyms.size
        ? "Saved with the model. Export writes them for Solr, Elasticsearch or OpenSearch."
        : "Ask about one term and tick the neighbours that mean the same. They can then be exported for a search engine."
    }
  >
    {synonyms.size > 0 && (
      <ul class="plain-list ruled-list">
        {[...synonyms].map(([term, words]) => (
          <li key={term}>
            <button type="button" class="link" onClick={() => openTerms(term)}>
              {term}
            </button>
            <div class="row wrap tight grow">
              {words.map((word) => (
                <button
                  key={word}
                  type="button"
                  class="chip"
                  aria-label={`Remove ${word} from the synonyms of ${term}`}
                  onClick={() => review(term, word, false)}
                >
                  {word}
                  <Icon name="close" />
                </button>
              ))}
            </div>
          </li>
        ))}
      </ul>
    )}
  </Card>
);
