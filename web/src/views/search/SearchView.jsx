import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { counted, whole } from "../../ui/format.js";
import { lazy } from "../../ui/lazy.jsx";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { HitRow } from "./HitRow.jsx";
import { Messages, NothingFound } from "./Messages.jsx";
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
      <Messages found={found} onAsTyped={() => refine({ asTyped: true })} />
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
        {reply.data && !reply.error && !comparing.value && <Count found={reply.data} />}
      </Toolbar>
      {asked ? <Await reply={reply}>{draw}</Await> : <Start />}
    </div>
  );
}

/** @param {{found: Found}} props */
function Count({ found: { total, results, examples } }) {
  const latent = results.filter((hit) => hit.shares_no_word).length;
  const among = total > results.length ? ` of the first ${whole(results.length)}` : "";
  return (
    <>
      <strong>{counted(total, "result")}</strong>
      {latent > 0 && !examples.length && (
        <span class="muted">
          {" · "}
          {latent}
          {among} found by meaning alone
        </span>
      )}
    </>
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
        {total === 0 ? (
          <NothingFound notices={found.notices} />
        ) : (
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
