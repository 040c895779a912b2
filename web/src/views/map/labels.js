// Which labels are shown and where, the most important first, so that none covers another.
import { documentName } from "../../ui/format.js";
import { inView, pixel } from "./camera.js";

/**
 * @typedef {import("./camera.js").Spot} Spot
 * @typedef {{text: string, to?: import("../../state/view.js").Selection}} Line
 * @typedef {"query" | "chosen" | "group" | "document" | "term" | "axis"} Kind
 * @typedef {{kind: Kind, lines: Line[], at: Spot, box: number[], colour?: string}} Label
 */

/** @type {Record<Kind, {size: number, weight: number}>} */
export const TYPE = {
  query: { size: 13, weight: 650 },
  chosen: { size: 13, weight: 650 },
  group: { size: 13, weight: 650 },
  document: { size: 13, weight: 650 },
  term: { size: 12, weight: 400 },
  axis: { size: 11, weight: 500 },
};
export const LINE_HEIGHT = 15;

const DIRECTIONS = [0, 4, 6, 2, 7, 1, 5, 3].map((eighth) => (eighth * Math.PI) / 4);
const COINCIDENT = 3;
const PIXELS_PER_TERM = 14_000;
const MOST_TRIED = 500;
const LONGEST = 34;
const SHORT_LINE = 16;
const MOST_BESIDE_LABELS = 1000;

const ruler = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(1, 1).getContext("2d")
);
const family = getComputedStyle(document.body).fontFamily;
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {Kind} kind */
function widthOf(text, kind) {
  const key = `${kind} ${text}`;
  if (!widths.has(key)) {
    if (widths.size > 20_000) widths.clear();
    ruler.font = `${TYPE[kind].weight} ${TYPE[kind].size}px ${family}`;
    widths.set(key, ruler.measureText(text).width);
  }
  return widths.get(key) ?? 0;
}

/** @param {string} text */
export function shortened(text) {
  const letters = [...text.replace(/\p{Cc}/gu, " ")];
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : letters.join("");
}

class Sheet {
  /** @type {number[][]} */
  taken = [];
  /** @type {Label[]} */
  labels = [];

  /** @param {import("./camera.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
  }

  /** @param {Spot} spot */
  keepClear([x, y], reach = 4) {
    this.taken.push([x - reach, y - reach, x + reach, y + reach]);
  }

  /**
   * @param {Kind} kind @param {Line[]} given @param {Spot} at
   * @param {{on?: boolean, rings?: number, padding?: number, colour?: string}} how
   *   Try it `on` the spot, then in so many `rings` around it.
   */
  add(kind, given, at, { on = false, rings = 0, padding = 0, colour }) {
    if (!inView(this.frame, at)) return false;
    const lines = given.map((line) => ({ ...line, text: shortened(line.text) }));
    const width = Math.max(...lines.map(({ text }) => widthOf(text, kind))) + 4;
    const height = LINE_HEIGHT * lines.length;
    for (const [x, y] of centres(at, width, height, on, rings)) {
      const box = [x - width / 2, y - height / 2, x + width / 2, y + height / 2];
      if (!this.isFree(box, padding)) continue;
      this.taken.push(box);
      this.labels.push({ kind, lines, at, box, colour });
      return true;
    }
    return false;
  }

  /** @param {number[]} box @param {number} gap */
  isFree([left, top, right, bottom], gap) {
    if (left < 0 || top < 0 || right > this.frame.width || bottom > this.frame.height) return false;
    return !this.taken.some(
      (box) =>
        left - gap < box[2] && right + gap > box[0] && top - gap < box[3] && bottom + gap > box[1],
    );
  }
}

/** @param {Spot} at @param {number} width @param {number} height @param {boolean} on
 * @param {number} rings */
function* centres([x, y], width, height, on, rings) {
  if (on) yield [x, y];
  for (let gap = 8; gap < 8 + 12 * rings; gap += 12) {
    for (const angle of DIRECTIONS) {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      yield [
        x + across * gap + (Math.round(across) * width) / 2,
        y + down * gap + (Math.round(down) * height) / 2,
      ];
    }
  }
}

/** @param {import("./Overlay.jsx").Drawing} drawing @param {number[][]} covered By controls. */
export function labelsOf(drawing, covered) {
  const { scene, flat, frame, layers, query, chosen, axes } = drawing;
  const sheet = new Sheet(frame);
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
  if (query) sheet.add("query", [{ text: `“${query.text}”` }], query.at, { rings: 8 });
  if (chosen?.term && !named) sheet.add("chosen", [termLine(chosen.term)], chosen.at, { rings: 4 });
  for (const [index, { name, end, ticks }] of axes.entries()) {
    const offLine = axes.length === 3 ? 0 : index ? 8 : -10;
    sheet.add("axis", [{ text: name }], [end[0], end[1] + offLine], { rings: 2 });
    for (const { at } of ticks)
      sheet.keepClear(index ? [at[0] - 15, at[1]] : [at[0], at[1] + 11], 7);
  }
  if (!named) return crowdLabels(sheet, drawing);
  for (const kind of /** @type {const} */ (["document", "term"])) {
    for (const { lines, at } of named[kind]) {
      // A pile too tall for one label is split, and in a crowd only the nearest spots are tried.
      const rings = named[kind].length > 60 ? 2 : 9;
      for (let first = 0; first < lines.length; first += 8) {
        sheet.add(kind, lines.slice(first, first + 8), at, { rings });
      }
    }
  }
  return sheet.labels;
}

/** @param {Sheet} sheet @param {import("./Overlay.jsx").Drawing} drawing */
function crowdLabels(sheet, { scene, flat, frame, layers, colours, chosen }) {
  const groups = layers.documents && !scene.stage ? (colours?.legend ?? []) : [];
  for (const [code, { label, cluster, colour }] of groups.entries()) {
    const row = colours?.anchors[code];
    if (typeof row !== "number") continue;
    /** @type {Line["to"]} */
    const to = cluster ? { kind: "cluster", number: cluster } : undefined;
    const lines = wrapped(label).map((text) => ({ text, to }));
    const [x, y] = pixel(frame, flat.documents, row);
    // A label would hide a small group, so it goes above or below. Further off, it would mislead.
    const shifts = flat.documents.length > 2 * MOST_BESIDE_LABELS ? [0, -14, 14] : [-34, 34, 0];
    shifts.some((down) =>
      sheet.add("group", lines, [x, y + down], { on: true, padding: 1, colour }),
    );
  }
  let room = ((frame.width * frame.height) / PIXELS_PER_TERM) * (layers.documents ? 1 : 3);
  for (let row = 0, tried = 0; layers.terms && row < scene.words.length; row++) {
    const at = pixel(frame, flat.terms, row);
    if (!inView(frame, at) || scene.words[row] === chosen?.term) continue;
    const how = layers.documents ? { on: true, padding: 10 } : { rings: 1 };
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
