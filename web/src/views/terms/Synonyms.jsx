// Reviewing neighbours as synonyms. The list is kept with the model.

import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { model } from "../../state/model.js";
import { complain } from "../../state/toasts.js";
import { Card } from "../../ui/Card.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { openTerms } from "./state.js";

/** @typedef {Map<string, string[]>} Synonyms */

/** Follows the model itself: a review is an annotation, which `useReply` does not ask again for. */
export function useSynonyms() {
  const [synonyms, setSynonyms] = useState(/** @type {Synonyms} */ (new Map()));
  const current = model.value;
  useLayoutEffect(() => {
    call("research.synonyms", {}, { wanted: () => model.peek() === current })
      .then((pairs) => setSynonyms(new Map(pairs)))
      .catch(complain);
  }, [current]);
  return synonyms;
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
