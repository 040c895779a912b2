import { useLayoutEffect, useRef } from "preact/hooks";
import { select, selection } from "../state/view.js";
import { Button } from "../ui/Button.jsx";
import { Guard } from "../ui/Guard.jsx";
import { lazy } from "../ui/lazy.jsx";

/** @type {Record<import("../state/view.js").Selection["kind"], [string, import("preact").FunctionComponent<any>]>} */
const INSPECTORS = {
  term: [
    "Term",
    lazy(async () => (await import("../views/terms/TermInspector.jsx")).TermInspector),
  ],
  document: [
    "Document",
    lazy(async () => (await import("../views/document/DocumentInspector.jsx")).DocumentInspector),
  ],
  cell: [
    "Why this weight",
    lazy(async () => (await import("../views/weights/CellInspector.jsx")).CellInspector),
  ],
  pair: [
    "How these are related",
    lazy(async () => (await import("../views/pair/PairInspector.jsx")).PairInspector),
  ],
  dimension: [
    "Dimension",
    lazy(async () => (await import("../views/topics/DimensionInspector.jsx")).DimensionInspector),
  ],
  cluster: [
    "Cluster",
    lazy(async () => (await import("../views/clusters/ClusterInspector.jsx")).ClusterInspector),
  ],
};

const TAKES_ESCAPE = "dialog[open], :popover-open, [type=search]:focus:not(:placeholder-shown)";

export const Inspector = () => selection.value && <Panel chosen={selection.value} />;

/** @param {{chosen: import("../state/view.js").Selection}} props */
function Panel({ chosen }) {
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  const opener = useRef(/** @type {Element | null} */ (null));
  const key = JSON.stringify(chosen);

  useLayoutEffect(() => {
    const active = document.activeElement;
    if (active !== document.body && !active?.closest(".inspector")) opener.current = active;
    // A link hands the keyboard over. A grid or a map keeps it, so that arrows go on working.
    if (active === document.body || active?.matches("button")) body.current?.focus();
  }, [key]);

  function close() {
    const within = document.activeElement?.closest(".inspector");
    select(null);
    if (within && opener.current instanceof HTMLElement) opener.current.focus();
  }

  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown({ key, defaultPrevented, isComposing }) {
      if (key !== "Escape" || defaultPrevented || isComposing) return;
      if (!document.querySelector(TAKES_ESCAPE)) close();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const [title, Body] = INSPECTORS[chosen.kind];
  return (
    <aside class="inspector" aria-label="Inspector">
      <div class="inspector-head row spread">
        <h2>{title}</h2>
        <Button look="quiet" icon="close" label="Close the inspector" onClick={close} />
      </div>
      <div key={key} ref={body} class="inspector-body stack" tabIndex={-1}>
        <Guard>
          <Body {...chosen} />
        </Guard>
      </div>
    </aside>
  );
}
