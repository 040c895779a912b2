// What is on the screen, from the core's replies and the camera.
import { useMemo } from "preact/hooks";
import { selection } from "../../state/view.js";
import { axesOf } from "./axes.js";
import { extentOf, flatten, frameOf, pixel } from "./camera.js";
import { depthOf, picked, shown } from "./state.js";

const TERM_PALETTE = ["#2fa587"];
const PLAIN_PALETTE = ["#4c78d8"];
const MOST_STRETCH = 1.7;
const NO_POINTS = new Float32Array();

/**
 * @typedef {object} Contents
 * @property {import("./state.js").Scene} scene
 * @property {import("./state.js").Colours} [colours]
 * @property {import("./state.js").Query | null} query
 * @property {import("./state.js").Located | null} located
 */

/**
 * @param {Contents} contents @param {{width: number, height: number}} size
 * @param {{k: number, x: number, y: number}} zoom @param {import("./camera.js").Turn} turn
 * @returns {import("./Overlay.jsx").Drawing}
 */
export function useDrawing({ scene, colours, query, located }, size, zoom, turn) {
  const layers = { documents: shown.value !== "terms", terms: shown.value !== "documents" };
  const termScale = layers.documents ? scene.term_scale : 1;
  const onAxes = scene.dimensions.length > 0;
  // On axes, angles must be true. The layout has none to keep, so it may fill a wide plot.
  const stretch = onAxes ? 1 : Math.min(MOST_STRETCH, Math.max(1, size.width / size.height - 0.2));
  const flat = useMemo(
    () => flatten(scene, { ...turn, stretch }, termScale),
    [scene, turn, stretch, termScale],
  );

  const box = useMemo(() => {
    const origin = onAxes ? Array(depthOf(scene)).fill(0) : [];
    return extentOf(
      [
        [layers.documents || !onAxes ? scene.documents : [], 1],
        [layers.terms ? scene.terms : [], termScale],
        [query?.at ?? [], query?.scale ?? 1],
        [origin, 1],
      ],
      depthOf(scene),
    );
  }, [scene, shown.value, onAxes && query]);
  const margin = Math.min(size.width / 9, scene.few ? 110 : 70);
  const frame = useMemo(
    () => frameOf(box, flat, size, margin, zoom),
    [box, flat, size.width, size.height, zoom],
  );

  const chosen = selection.value;
  const cluster = chosen?.kind === "cluster" ? chosen.number : null;
  const cloud = useMemo(() => {
    const layer = layers.documents ? "documents" : "terms";
    const coloured = layers.documents ? colours : undefined;
    const plain = layers.documents ? PLAIN_PALETTE : TERM_PALETTE;
    return {
      points: scene.few ? NO_POINTS : flat[layer],
      codes: coloured?.codes ?? null,
      palette: coloured?.legend.map(({ colour }) => colour) ?? plain,
      lit: litRows(scene, layer, coloured, cluster),
    };
  }, [flat, colours, shown.value, picked.value, cluster]);

  return useMemo(() => {
    /** @param {number} row */
    const ofDocument = (row) => pixel(frame, flat.documents, row);
    const hits = (layers.documents ? (query?.hits ?? []) : []).map((row) => ({
      at: ofDocument(row),
      colour: cloud.palette[cloud.codes?.[row] ?? 0],
    }));
    const at =
      (located?.at && pixel(frame, flat.of(located.at, termScale))) ||
      (located?.row !== undefined && layers.documents && ofDocument(located.row));
    return {
      ...{ scene, flat, frame, cloud, layers, colours },
      axes: axesOf(scene.dimensions, flat, frame, box),
      query: query?.at
        ? { at: pixel(frame, flat.of(query.at, query.scale)), text: query.text }
        : null,
      hits: hits.filter((hit) => !Number.isNaN(hit.at[0])),
      chosen: at && !Number.isNaN(at[0]) ? { at, term: located?.term } : null,
    };
  }, [frame, cloud, query, located]);
}

/** What the lasso holds, or else the selected cluster.
 * @param {import("./state.js").Scene} scene @param {import("./state.js").Layer} layer
 * @param {import("./state.js").Colours | undefined} colours @param {number | null} cluster */
function litRows(scene, layer, colours, cluster) {
  if (picked.value?.layer === layer) {
    // The terms' order changes with the view, so they are known by their words.
    const words = new Set(picked.value.words);
    if (layer === "terms") return Uint8Array.from(scene.words, (word) => Number(words.has(word)));
    const lit = new Uint8Array(scene.documents.length / depthOf(scene));
    for (const row of picked.value.rows) lit[row] = 1;
    return lit;
  }
  const code = cluster && colours ? colours.legend.findIndex((s) => s.cluster === cluster) : -1;
  return colours && code >= 0
    ? Uint8Array.from(colours.codes, (own) => Number(own === code))
    : null;
}
