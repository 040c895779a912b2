import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { whole } from "../../ui/format.js";
import { lazy } from "../../ui/lazy.jsx";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { HitRow } from "./HitRow.jsx";
import { Count, Messages, NothingFound } from "./Messages.jsx";
import { Reading } from "./Reading.jsx";
import { Examples, Marks } from "./Refined.jsx";
import { refine, refinements, request } from "./refinements.js";
import { Toolbar } from "./Toolbar.jsx";
import "./search.css";

/** @typedef {import("./types.js").Found} Found */

const Start = lazy(async () => (await import("./Start.jsx")).Start);
const Comparison = lazy(async () => (await import("./Comparison.jsx")).Comparison);

const comparing = signal(false);

export function SearchView() {
  const asked = request.value;
  const reply = useReply("search.query", asked);
  useLayoutEffect(() => {
    document.getElementById("view")?.scrollTo(0, 0);
  }, [asked?.text, String(asked?.like), String(asked?.relevant)]);

  /** @param {Found} found */
  const draw = (found) => (
    <>
      <Examples found={found} />
      <Messages found={found} />
      {found.total === 0 && <NothingFound notices={found.notices} />}
      {comparing.value ? <Comparison /> : <Ranking found={found} onMarked={reply.retry} />}
    </>
  );
  return (
    <div class="search stack">
      <Toolbar
        comparing={comparing.value}
        onCompare={(on) => {
          comparing.value = on;
        }}
        onPastQueries={reply.retry}
        savable={reply.data?.total > 0}
      >
        {reply.data && !reply.error && (
          <Count found={reply.data} onAsTyped={() => refine({ asTyped: true })} />
        )}
      </Toolbar>
      {asked ? <Await reply={reply}>{draw}</Await> : <Start />}
    </div>
  );
}

/** @param {{found: Found, onMarked: () => unknown}} props */
function Ranking({ found, onMarked }) {
  const { results, total, text } = found;
  const marks = new Map(found.marks.map(({ id, relevant }) => [id, relevant]));
  const marker = (/** @type {string} */ id) => (/** @type {boolean | null} */ relevant) =>
    call("search.judge", { text, id, relevant }).then(onMarked, complain);
  return (
    <div class="search-columns">
      <Reading found={found} />
      <div class="search-results stack">
        {total > 0 && (
          <ol class="hits plain-list" aria-label="Results">
            {results.map((hit) => (
              <HitRow
                key={hit.id}
                hit={hit}
                rank={found.rank}
                extent={results[0].score}
                mark={marks.get(hit.id)}
                onMark={text.trim() ? marker(hit.id) : null}
              />
            ))}
          </ol>
        )}
        {total > results.length && (
          <Button onClick={() => refine({ top: refinements.value.top + 20 })}>
            Show more ({whole(total - results.length)} left)
          </Button>
        )}
        <Marks found={found} />
      </div>
    </div>
  );
}
