// The map as it stands, with its legend, as one SVG that can be saved in either format.

import { render } from "preact";
import { whole } from "../../ui/format.js";
import { saveImage } from "../../ui/image.js";
import { DIMMED, dotRadius, visibleDots } from "./cloud.js";
import { Overlay } from "./Overlay.jsx";
import { shortened } from "./sheet.js";

const LEGEND_COLUMN = 290;
const LEGEND_ROW = 20;

/** @param {import("./Overlay.jsx").Drawing} drawing @param {"png" | "svg"} format */
export async function saveMap(drawing, format) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "map-offstage";
  render(<Picture drawing={drawing} />, holder);
  await saveImage(/** @type {any} */ (holder.firstChild), "Map", format);
  render(null, holder);
  holder.remove();
}

/** @param {{drawing: import("./Overlay.jsx").Drawing}} props */
function Picture({ drawing }) {
  const { cloud, frame, colours, layers } = drawing;
  const legend = layers.documents && colours && colours.legend.length > 1 ? colours.legend : [];
  const columns = Math.max(1, Math.floor(frame.width / LEGEND_COLUMN));
  const height = frame.height + LEGEND_ROW * (Math.ceil(legend.length / columns) + 0.5);
  const dots = visibleDots(cloud, frame, 1);
  const paths = [...cloud.palette, DIMMED].map((colour) => ({ colour, moves: new Set() }));
  for (let at = 0; at < dots.length; at += 3) {
    paths[dots[at + 2]].moves.add(`M${dots[at].toFixed(1)} ${dots[at + 1].toFixed(1)}h0`);
  }
  return (
    <svg class="map-drawing" width={frame.width} height={height} role="img" aria-label="Map">
      <svg width={frame.width} height={frame.height} aria-hidden="true">
        <g stroke-linecap="round" stroke-width={2 * dotRadius(cloud.points.length / 2, frame)}>
          {paths.toReversed().map(({ colour, moves }, index) => (
            <path
              key={index}
              d={[...moves].join("")}
              stroke={colour}
              opacity={index ? 0.85 : 0.25}
            />
          ))}
        </g>
        <Overlay drawing={drawing} />
      </svg>
      {legend.map(({ label, colour, size }, index) => {
        const x = 16 + (index % columns) * LEGEND_COLUMN;
        const y = frame.height + LEGEND_ROW * (Math.floor(index / columns) + 0.7);
        return (
          <g key={index} class="map-label" font-size="12">
            <circle cx={x} cy={y} r="5" fill={colour} />
            <text x={x + 11} y={y + 4}>{`${shortened(label)} (${whole(size)})`}</text>
          </g>
        );
      })}
    </svg>
  );
}
