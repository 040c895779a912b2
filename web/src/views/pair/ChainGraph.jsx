import { select } from "../../state/view.js";
import { Figure } from "../../ui/Figure.jsx";
import { decimal, documentName, whole } from "../../ui/format.js";
import { DocumentLink, TermLink } from "../../ui/links.jsx";
import "./pair.css";

/**
 * @typedef {{terms: string[], count: number, documents: {id: string, label: string}[]}} Link
 * @typedef {{terms: string[], links: Link[], value?: number}} Path
 * @typedef {{x: number, y: number, text: string, width: number, end?: boolean, term?: string}} Node
 */

const WIDTH = 340;
const LANE = 40;
const LETTER = 6.6;
/** A longer chain is drawn with its middle left out. The table has every step. */
const MOST_BETWEEN = 2;

/**
 * Chains from one term, each in a lane of its own, that meet at another term or at a document.
 * @param {{title: string, note: string, paths: Path[], document?: string}} props
 */
export function ChainGraph({ title, note, paths, document }) {
  const height = LANE * paths.length + 4;
  const [first, last] = [paths[0].terms[0], paths[0].terms.at(-1) ?? ""];
  const start = node(first, 10, 0, height / 2);
  const end = node(document === undefined ? last : documentName(document), 10, 0, height / 2);
  Object.assign(start, { x: start.width / 2 + 1, end: true });
  Object.assign(end, {
    x: WIDTH - end.width / 2 - 1,
    end: true,
    term: document ? undefined : last,
  });
  const lanes = paths.map((path, lane) => laneOf(path, LANE * (lane + 0.5) + 4, start, end));
  const links = new Map(paths.flatMap((path) => path.links).map((one) => [String(one.terms), one]));
  const rows = [...links.values()].map(({ terms: [from, to], count, documents }) => {
    return { from, to, count, ids: documents.map(({ id }) => id) };
  });
  const spoken = paths.map(({ terms }) => terms.join(" to ")).join("; ");
  return (
    <Figure title={title} note={note} columns={COLUMNS} rows={rows}>
      <svg class="chains" viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={spoken}>
        {lanes.flatMap(({ edges }) => edges)}
        {[start, end, ...lanes.flatMap(({ nodes }) => nodes)].map(drawNode)}
      </svg>
    </Figure>
  );
}

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "from", label: "From", type: "term" },
  { key: "to", label: "To", render: ({ to }) => <TermLink term={to} /> },
  { key: "count", label: "Shared", type: "whole" },
  {
    key: "ids",
    label: "Such as",
    render: ({ ids }) =>
      ids.map((/** @type {string} */ id) => [<DocumentLink key={id} id={id} />, " "]),
  },
];

/** @param {string} term @param {number} most @param {number} x @param {number} y @returns {Node} */
function node(term, most, x, y) {
  const letters = [...term];
  const text = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : term;
  // Ideographs are about twice as wide as letters.
  const length = [...text].length + (text.match(/[\u2e80-\ud7af]/g)?.length ?? 0);
  return { x, y, text, term, width: length * LETTER + 14 };
}

/** @param {Path} path @param {number} y @param {Node} start @param {Node} end */
function laneOf({ terms, links, value }, y, start, end) {
  const labels = [...links.map(linkLabel), ...(value === undefined ? [] : [`+${decimal(value)}`])];
  const between = terms.slice(1, labels.length);
  const skipped = between.length - MOST_BETWEEN;
  if (skipped > 0) {
    between.splice(1, skipped);
    labels.splice(1, skipped + 1, `+${skipped}…`);
  }
  const [left, right] = [start.width + 20, WIDTH - end.width - 20];
  const centre = (left + right) / 2;
  const nodes = between.map((term, index) =>
    between.length === 1
      ? node(term, 12, centre, y)
      : node(term, 7, centre + (index ? 46 : -46), y),
  );
  const stops = [start, ...nodes, end];
  const edges = labels.map((label, index) => {
    const [from, to] = [stops[index], stops[index + 1]];
    const [x1, x2] = [from.x + from.width / 2, to.x - to.width / 2];
    // A line leaves a shared end at once, and runs level in its lane, where its label goes.
    const [in1, in2] = [from.end ? x1 + 22 : x1, to.end ? x2 - 22 : x2];
    const bend = (/** @type {number[]} */ [xa, ya, xb, yb]) =>
      `C${(xa + xb) / 2},${ya} ${(xa + xb) / 2},${yb} ${xb},${yb}`;
    const d = `M${x1},${from.y}${bend([x1, from.y, in1, y])}H${in2}${bend([in2, y, x2, to.y])}`;
    const adds = value !== undefined && to === end;
    return (
      <g key={`${y} ${index}`} class={adds ? "edge adds" : "edge"}>
        <path d={d} />
        <text x={(in1 + in2) / 2} y={y - (nodes.length > 1 ? 13 : 5)}>
          {label}
        </text>
      </g>
    );
  });
  return { nodes, edges };
}

/** @param {Link} link */
function linkLabel({ count, documents }) {
  const names = documents.map(({ id }) => documentName(id)).join(" ");
  if (count === documents.length && names.length <= 8) return names;
  return `${whole(count)} ${count === 1 ? "doc" : "docs"}`;
}

/** @param {Node} node @param {number} index */
const drawNode = ({ x, y, text, width, end, term }, index) => (
  // biome-ignore lint/a11y/noStaticElementInteractions: the table twin has the same links for the keyboard
  <g
    key={index}
    class={end ? "node end" : "node"}
    onClick={() => term && select({ kind: "term", term })}
  >
    <title>{term ?? text}</title>
    <rect x={x - width / 2} y={y - 11} width={width} height="22" rx={term ? 11 : 3} />
    <text x={x} y={y + 4}>
      {text}
    </text>
  </g>
);
