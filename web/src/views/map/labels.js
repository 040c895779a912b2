// Which labels are shown and where, the most important first, so that none covers another.
import { documentName } from "../../ui/format.js";
import { inView, pixel } from "./camera.js";
import { visibleDots } from "./cloud.js";
import { Sheet } from "./sheet.js";

/** @typedef {import("./camera.js").Spot} Spot @typedef {import("./sheet.js").Line} Line */

const COINCIDENT = 3;
const PIXELS_PER_TERM = 17_000;
const MOST_TRIED = 500;
const SHORT_LINE = 16;
const NARROW = 500;
/** A label may hide one document in so many: none on a small map, and a few on a crowded one. */
const HIDDEN = { term: 1500, group: 400 };

/** @param {import("./Overlay.jsx").Drawing} drawing @param {number[][]} covered By controls. */
export function labelsOf(drawing, covered) {
  const { scene, flat, frame, layers, query, chosen, axes } = drawing;
  const sheet = new Sheet(frame, visibleDots(drawing.cloud, frame, 1));
  sheet.taken.push(...covered);
  /** @param {import("./state.js").Layer} layer @param {Line[]} lines */
  const pilesOf = (layer, lines) => (layers[layer] ? piles(lines, flat[layer], frame) : []);
  const named = scene.few && {
    document: pilesOf("documents", (scene.ids ?? []).map(documentLine)),
    term: pilesOf("terms", scene.words.slice(0, MOST_TRIED).map(termLine)),
  };
  if (named) for (const { at } of [...named.document, ...named.term]) sheet.keepClear(at);
  for (const { at } of drawing.hits) sheet.keepClear(at, scene.few ? 4 : 2);
  if (query) sheet.keepClear(query.at, 5);
  /** @type {Spot | undefined} */
  const from = axes.length ? [frame.x, frame.y] : undefined;
  if (query) sheet.add("query", [{ text: `“${query.text}”` }], query.at, { rings: 8, from });
  if (chosen?.term && !named) sheet.add("chosen", [termLine(chosen.term)], chosen.at, { rings: 4 });
  for (const [index, { name, end, ticks }] of axes.entries()) {
    if (axes.length === 3) sheet.add("axis", [{ text: name }], end, { rings: 2, from });
    else sheet.add("axis", [{ text: name }], [end[0], end[1] + (index ? 8 : -10)], { rings: 2 });
    for (const { at } of ticks)
      sheet.keepClear(index ? [at[0] - 15, at[1]] : [at[0], at[1] + 11], 7);
  }
  if (!named) return crowdLabels(sheet, drawing);
  for (const kind of /** @type {const} */ (["document", "term"])) {
    for (const { lines, at } of named[kind]) {
      // A pile too tall for one label is split, and in a crowd only the nearest spots are tried.
      const rings = named[kind].length > 60 ? 2 : 9;
      for (let first = 0; first < lines.length; first += 8) {
        sheet.add(kind, lines.slice(first, first + 8), at, { rings, from });
      }
    }
  }
  return sheet.labels;
}

/** @param {Sheet} sheet @param {import("./Overlay.jsx").Drawing} drawing */
function crowdLabels(sheet, { scene, flat, frame, layers, colours, chosen }) {
  const count = flat.documents.length / 2;
  const groups = layers.documents && !scene.stage ? (colours?.legend ?? []) : [];
  for (const [code, { label, cluster, colour }] of groups.entries()) {
    const row = colours?.anchors[code];
    if (typeof row !== "number") continue;
    /** @type {Line["to"]} */
    const to = cluster ? { kind: "cluster", number: cluster } : undefined;
    const lines = wrapped(label).map((text) => ({ text, to }));
    const at = pixel(frame, flat.documents, row);
    // Beside its group if there is room, and else on it. Further off, it would mislead.
    const how = { on: true, padding: frame.width < NARROW ? 6 : 1, colour };
    if (sheet.add("group", lines, at, { ...how, rings: 2, hides: count / HIDDEN.group })) continue;
    [0, -14, 14].some((down) => sheet.add("group", lines, [at[0], at[1] + down], how));
  }
  const written = sheet.labels.flatMap(({ lines }) =>
    lines.flatMap(({ text }) => text.split(/[, ]+/)),
  );
  // On axes a term has a place of its own. On the layout it would only repeat its group's label.
  const skipped = new Set([chosen?.term, ...(scene.dimensions.length ? [] : written)]);
  const hides = count / HIDDEN.term;
  const how = layers.documents ? { on: true, rings: 2, padding: 7, hides } : { rings: 1 };
  let room = ((frame.width * frame.height) / PIXELS_PER_TERM) * (layers.documents ? 1 : 3);
  for (let row = 0, tried = 0; layers.terms && row < scene.words.length; row++) {
    const at = pixel(frame, flat.terms, row);
    if (!inView(frame, at) || skipped.has(scene.words[row])) continue;
    if (sheet.add("term", [termLine(scene.words[row])], at, how)) room--;
    if (room <= 0 || ++tried > MOST_TRIED) break;
  }
  return sheet.labels;
}

/** A list of words in one or two short lines. The legend has all of it. @param {string} label */
function wrapped(label) {
  const [first, ...rest] = label.split(", ");
  if (!rest.length || label.length <= SHORT_LINE + 4) return [label];
  const others = rest.join(", ");
  return [first, others.length <= SHORT_LINE ? others : rest[0]];
}

/** @param {string} term @returns {Line} */
const termLine = (term) => ({ text: term, to: { kind: "term", term } });

/** @param {string} id @returns {Line} */
const documentLine = (id) => ({ text: documentName(id), to: { kind: "document", id } });

/** Names that share a spot make one label, a line each.
 * @param {Line[]} lines @param {Float32Array} points @param {import("./camera.js").Frame} frame */
function piles(lines, points, frame) {
  /** @type {{at: Spot, lines: Line[]}[]} */
  const found = [];
  for (const [row, line] of lines.entries()) {
    const [x, y] = pixel(frame, points, row);
    if (!inView(frame, [x, y])) continue;
    const pile = found.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) < COINCIDENT);
    if (pile) pile.lines.push(line);
    else found.push({ at: [x, y], lines: [line] });
  }
  return found;
}
