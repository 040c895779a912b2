// How the query was read: the words that it brought in, how well its own agree, and past queries.
import { go } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { counted, decimal } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { TermLink } from "../../ui/links.jsx";
import { Score } from "../../ui/Score.jsx";
import { refine, refinements, withPast } from "./refinements.js";

/** @typedef {{found: import("./types.js").Found}} Props */

const MOST_WORDS = 8;

/** @param {Props} props */
export const Reading = ({ found }) => (
  <div class="reading">
    <RelatedWords found={found} />
    {found.agreement !== null && <Agreement found={found} />}
    {found.similar_queries.length > 0 && <SimilarQueries found={found} />}
  </div>
);

/** @param {Props} props */
function RelatedWords({ found }) {
  const { strike } = refinements.value;
  const related = found.related.filter(({ term }) => !strike.includes(term));
  if (!related.length && !strike.length) return null;
  return (
    <section>
      <h3>Related words</h3>
      <p class="help">Your documents use these alongside your words. Strike any that mislead.</p>
      <ul class="plain-list row wrap tight">
        {[...related.map(({ term }) => term), ...strike].map((term) => {
          const struck = strike.includes(term);
          const others = strike.filter((word) => word !== term);
          const label = `${struck ? "Restore" : "Strike"} ${term}`;
          return (
            <li key={term} class={struck ? "chip related-word struck" : "chip related-word latent"}>
              <TermLink term={term} />
              <button
                type="button"
                aria-label={label}
                title={label}
                onClick={() => refine({ strike: struck ? others : [...others, term] })}
              >
                <Icon name={struck ? "plus" : "close"} />
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** @param {Props} props */
function Agreement({ found: { agreement, words, rank } }) {
  const value = agreement ?? 1;
  const placed = words.toSorted((first, second) => (second.cosine ?? -2) - (first.cosine ?? -2));
  return (
    <section>
      <details>
        <summary>
          <h3>Agreement</h3>
          <Score value={value} />
        </summary>
        <p class="help">
          How closely your words point one way: 1 if they mean the same, about 0.7 for two unrelated
          words.
          {rank === "hybrid" && " The less they agree, the less weight related words get."}
        </p>
        <ul class="plain-list">
          {placed.slice(0, MOST_WORDS).map(({ term, cosine, documents }) => (
            <li key={term} class="row spread">
              <TermLink term={term} />
              {cosine === null ? (
                <span class="help">only as a keyword, in {counted(documents, "document")}</span>
              ) : (
                <Score value={cosine} />
              )}
            </li>
          ))}
        </ul>
        {words.length > MOST_WORDS && (
          <p class="help">and {counted(words.length - MOST_WORDS, "more word")}</p>
        )}
      </details>
    </section>
  );
}

/** @param {Props} props */
const SimilarQueries = ({ found }) => (
  <section>
    <h3>Similar past queries</h3>
    <ul class="plain-list">
      {found.similar_queries.map(({ query, score }) => (
        <li key={query} class="row spread">
          <button type="button" class="link ellipsis" onClick={() => go({ query })}>
            {query}
          </button>
          <span class="number muted">{decimal(score)}</span>
        </li>
      ))}
    </ul>
    <Button
      small
      icon={withPast.value ? "check" : "plus"}
      pressed={withPast.value}
      onClick={() => {
        withPast.value = !withPast.value;
      }}
    >
      Use their words too
    </Button>
  </section>
);
