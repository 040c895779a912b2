// All of the map but the cloud of points: axes, vectors, marks and labels.
import { select, selection } from "../../state/view.js";
import { inView, pixel } from "./camera.js";
import { labelsOf } from "./labels.js";
import { LINE_HEIGHT, TYPE } from "./sheet.js";

/**
 * @typedef {import("./camera.js").Spot} Spot
 * @typedef {object} Drawing
 * @property {import("./state.js").Scene} scene
 * @property {import("./camera.js").Flat} flat
 * @property {import("./camera.js").Frame} frame
 * @property {import("./cloud.js").Cloud} cloud
 * @property {{documents: boolean, terms: boolean}} layers
 * @property {import("./state.js").Colours} [colours]
 * @property {import("./axes.js").Axis[]} axes
 * @property {{at: Spot, text: string} | null} query
 * @property {{at: Spot, colour: string}[]} hits
 * @property {{at: Spot, term?: string} | null} chosen
 */

const MOST_TERM_VECTORS = 40;
const MOST_TERM_MARKS = 500;

/** @param {{drawing: Drawing, covered?: number[][]}} props */
export function Overlay({ drawing, covered = [] }) {
  const { scene, frame, axes, query, hits, chosen } = drawing;
  /** @type {Spot | null} */
  const origin = axes.length ? [frame.x, frame.y] : null;
  return (
    <g>
      {axes.map((axis, index) => (
        <Axis key={axis.name} axis={axis} upright={index === 1} />
      ))}
      {scene.few && <Marks drawing={drawing} origin={origin} />}
      {query && origin && <Arrow from={origin} to={query.at} kind="query" />}
      {!scene.few &&
        hits.map(({ at, colour }, rank) => (
          <g key={rank} class="map-hit">
            {query && !origin && <path d={`M${query.at}L${at}`} />}
            <circle cx={at[0]} cy={at[1]} r="4.5" fill={colour} />
          </g>
        ))}
      {query && <path class="map-query-mark" d={`M${query.at}m0-8 8 8-8 8-8-8z`} />}
      {chosen && <circle class="map-chosen" cx={chosen.at[0]} cy={chosen.at[1]} r="9" />}
      {labelsOf(drawing, covered).map((label, index) => (
        <Label key={index} label={label} />
      ))}
    </g>
  );
}

/** @param {{axis: import("./axes.js").Axis, upright: boolean}} props */
const Axis = ({ axis: { start, end, ticks }, upright }) => (
  <g class="map-axis">
    <path
      d={`M${start}L${end}${ticks.map(({ at }) => `M${at}${upright ? "h-4" : "v4"}`).join("")}`}
    />
    {ticks.map(({ at: [x, y], text }) => (
      <text
        key={text}
        x={upright ? x - 7 : x}
        y={y + (upright ? 3.5 : 15)}
        text-anchor={upright ? "end" : "middle"}
      >
        {text}
      </text>
    ))}
  </g>
);

/** @param {{drawing: Drawing, origin: Spot | null}} props */
function Marks({ drawing: { scene, flat, frame, layers, colours }, origin }) {
  /** @param {import("./state.js").Layer} layer @param {string[]} names */
  const spots = (layer, names) =>
    (layers[layer] ? names.slice(0, MOST_TERM_MARKS) : [])
      .map((_, row) => ({ row, at: pixel(frame, flat[layer], row) }))
      .filter(({ at }) => !Number.isNaN(at[0]));
  const terms = spots("terms", scene.words);
  return (
    <>
      {terms.map(({ row, at }) => (
        <g key={row}>
          {origin && terms.length <= MOST_TERM_VECTORS && (
            <Arrow from={origin} to={at} kind="term" />
          )}
          {inView(frame, at) && <circle class="map-term-mark" cx={at[0]} cy={at[1]} r="3" />}
        </g>
      ))}
      {spots("documents", scene.ids ?? []).map(({ row, at }) => (
        <g key={row} style={{ color: colours?.legend[colours.codes[row]].colour }}>
          {origin && <Arrow from={origin} to={at} kind="document" />}
          <circle class="map-document-mark" cx={at[0]} cy={at[1]} r="4.5" />
        </g>
      ))}
    </>
  );
}

/** @param {{from: Spot, to: Spot, kind: "term" | "document" | "query"}} props */
function Arrow({ from, to, kind }) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 16) return null;
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const tip = length - { term: 3, document: 6, query: 9 }[kind];
  return (
    <path
      class={`map-vector ${kind}`}
      transform={`translate(${from}) rotate(${degrees})`}
      d={`M0 0H${tip}${kind === "term" ? "" : "m-7-3.5 7 3.5-7 3.5"}`}
    />
  );
}

/** @param {{label: import("./sheet.js").Label}} props */
function Label({ label: { kind, lines, at, box, colour } }) {
  const [left, top, right, bottom] = box;
  const edge = [Math.min(right, Math.max(left, at[0])), Math.min(bottom, Math.max(top, at[1]))];
  const far = Math.hypot(edge[0] - at[0], edge[1] - at[1]) > 12;
  const side =
    kind === "group" ? "middle" : at[0] < left ? "start" : at[0] > right ? "end" : "middle";
  const selected = JSON.stringify(selection.value);
  return (
    <g
      class={`map-label ${kind}`}
      style={{ color: colour }}
      font-size={TYPE[kind].size}
      font-weight={TYPE[kind].weight}
    >
      {far && kind !== "axis" && kind !== "group" && <path d={`M${at}L${edge}`} />}
      {lines.map(({ text, to }, row) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the crosshair, the legend and the table
        <text
          key={row}
          class={to && (JSON.stringify(to) === selected ? "opens selected" : "opens")}
          x={{ start: left + 2, middle: (left + right) / 2, end: right - 2 }[side]}
          y={top + LINE_HEIGHT * row + 11.5}
          text-anchor={side}
          onClick={(event) => {
            if (!to) return;
            event.stopPropagation();
            select(to);
          }}
        >
          {text}
        </text>
      ))}
    </g>
  );
}
