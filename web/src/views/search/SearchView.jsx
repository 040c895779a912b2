import { useLayoutEffect } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { subView } from "../../state/view.js";
import { lazy } from "../../ui/lazy.jsx";
import { ShowMore } from "../../ui/paging.jsx";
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

const layout = subView("search", ["ranking", "compare"]);

export function SearchView() {
  const asked = request.value;
  const comparing = layout.value === "compare";
  const reply = useReply("search.query", asked, { annotated: true });
  useLayoutEffect(() => {
    document.getElementById("view")?.scrollTo(0, 0);
  }, [asked?.text, String(asked?.like), String(asked?.relevant)]);

  /** @param {Found} found */
  const draw = (found) => (
    <>
      <Examples found={found} />
      <Messages found={found} />
      {found.total === 0 && <NothingFound notices={found.notices} />}
      {comparing ? <Comparison /> : <Ranking found={found} />}
    </>
  );
  return (
    <div class="search stack">
      <Toolbar
        comparing={comparing}
        onCompare={(on) => layout.open(on ? "compare" : "ranking")}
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

/** @param {{found: Found}} props */
function Ranking({ found }) {
  const { results, total, text } = found;
  const marks = new Map(found.marks.map(({ id, relevant }) => [id, relevant]));
  const marker = (/** @type {string} */ id) => (/** @type {boolean | null} */ relevant) =>
    call("search.judge", { text, id, relevant }).catch(complain);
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
        <ShowMore
          left={total - results.length}
          onClick={() => refine({ top: refinements.value.top + 20 })}
        />
        <Marks found={found} />
      </div>
    </div>
  );
}
