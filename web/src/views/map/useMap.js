// Everything that the map asks of the core, paced so that no change queues up long work.

import { useEffect, useRef, useState } from "preact/hooks";
import { Cancelled, call } from "../../engine/engine.js";
import { edition, model, revision } from "../../state/model.js";
import { query, selection } from "../../state/view.js";
import { STOPPED, useReply } from "../../ui/useReply.js";
import { searchOptions } from "../search/options.js";
import { colourBy, dimensions, view } from "./state.js";

const LIVE_DOCUMENTS = 100;
const QUIET_MS = 400;
const FEWEST_TO_CLUSTER = 30;
const NO_TERMS = { terms: new Float32Array(), words: [], term_scale: 1 };

export function useMap() {
  const summary = /** @type {import("../../state/model.js").Summary} */ (model.value);
  const settled = useSettled(summary.documents <= LIVE_DOCUMENTS);
  const where = { view: view.value, dimensions: dimensions.value };

  const colouring = chosenColouring(summary);
  const [by] = colouring.split(":");
  const field = by === "field" ? colouring.slice("field:".length) : null;
  const colours = useReply(
    "maps.colours",
    { by, field, ...where },
    {
      long: by === "cluster",
      annotated: true,
    },
  );
  const { scene, work, ready, error, retry } = useScene(where, settled);
  // Labels need the finished positions.
  useEffect(() => {
    if (ready && !colours.error) colours.retry();
  }, [ready]);

  const text = query.value.trim();
  const asked = useReply(
    "maps.query",
    ready && text ? { text, options: searchOptions.value, ...where } : null,
  );
  // A restarted worker has lost the layout.
  useEffect(() => {
    if (asked.data === null) retry();
  }, [asked.data]);

  const chosen = selection.value;
  const target =
    (chosen?.kind === "term" && { term: chosen.term }) ||
    (chosen?.kind === "document" && { document: chosen.id });
  const located = useReply("maps.locate", ready && target ? { ...target, ...where } : null);

  /** @param {any} reply */
  const onScene = (reply) =>
    reply && `${reply.dimensions ?? scene?.dimensions}` === `${scene?.dimensions}` ? reply : null;
  return {
    scene,
    work,
    error,
    retry,
    colouring,
    colourReply: colours,
    queryError: asked.error,
    /** @type {import("./state.js").Colours | undefined} */
    colours: colours.error ? undefined : colours.data,
    /** @type {import("./state.js").Query | null} */
    query: onScene(useHeld(asked, Boolean(text))),
    /** @type {import("./state.js").Located | null} */
    located: onScene(useHeld(located, Boolean(target))),
  };
}

/** @param {import("../../state/model.js").Summary} summary */
function chosenColouring({ documents, metadata }) {
  const offered = ["cluster", "nothing", ...metadata.map((name) => `field:${name}`)];
  if (offered.includes(colourBy.value)) return colourBy.value;
  return documents > FEWEST_TO_CLUSTER ? "cluster" : "nothing";
}

/** False while k is being dragged. @param {boolean} live */
function useSettled(live) {
  const now = revision.value;
  const [last, setLast] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => setLast(now), QUIET_MS);
    return () => clearTimeout(timer);
  }, [now]);
  return live || last === now;
}

/** The last reply about these documents, kept through a pause in the asking.
 * @param {import("../../ui/useReply.js").Reply<any>} reply @param {boolean} wanted */
function useHeld({ data, error }, wanted) {
  const held = useRef({ data, edition: edition.value });
  if (data !== undefined || error || !wanted || held.current.edition !== edition.value) {
    held.current = { data: error ? undefined : data, edition: edition.value };
  }
  return held.current.data;
}

/** The layout arrives in short turns, so other calls get through and a change abandons it.
 * @param {Record<string, unknown>} where @param {boolean} settled */
function useScene(where, settled) {
  const [attempt, setAttempt] = useState(0);
  const subject = JSON.stringify([where, edition.value]);
  const key = JSON.stringify([subject, revision.value, attempt]);
  const [state, setState] = useState(
    /** @type {{key?: string, subject?: string, edition?: number, scene?: import("./state.js").Scene,
     *   work?: {stage: string, done: number}, error?: Error}} */ ({}),
  );

  useEffect(() => {
    if (!settled) return;
    let live = true;
    const asked = { key, subject, edition: edition.value };
    const wanted = () => live;
    async function follow() {
      while (live) {
        const reply = await call("maps.points", where, { wanted });
        if (!live) return;
        const scene = { ...NO_TERMS, ...reply };
        if (!reply.stage) return setState({ ...asked, scene });
        // A finished map at another k is more use than a half-made one.
        setState((last) => {
          const keep = last.subject === subject && last.scene && !last.scene.stage;
          return { ...asked, scene: keep ? last.scene : scene, work: reply };
        });
      }
    }
    follow().catch((error) => {
      if (live) setState({ ...asked, error: error instanceof Cancelled ? STOPPED : error });
    });
    return () => {
      live = false;
    };
  }, [key, settled]);

  const current = state.key === key;
  return {
    scene: state.edition === edition.value ? state.scene : undefined,
    work: state.work,
    error: current ? state.error : undefined,
    ready: current && !state.work && !state.error,
    retry: () => setAttempt((count) => count + 1),
  };
}
