import { decimal } from "../ui/format.js";
import { HeatTable } from "../ui/HeatTable.jsx";

/**
 * A whole matrix. Given the one it came from, it rings the cells that rose from zero.
 * @param {{title: import("preact").ComponentChildren, rows: string[], columns: string[],
 *   values: number[][], from?: number[][], decimals?: number}} props
 */
export const SmallMatrix = ({ title, from, decimals, ...matrix }) => (
  <HeatTable
    {...matrix}
    caption={title}
    cell={(row, column) => decimal(matrix.values[row][column], decimals)}
    cellClass={(row, column) =>
      from?.[row][column] === 0 && matrix.values[row][column] > 0.1 ? "gained notable" : undefined
    }
  />
);

/** The documents and the query as arrows in the first two dimensions.
 * @param {{documents: number[][], query: number[]}} props */
export function Arrows({ documents, query }) {
  const points = [...documents, query];
  const scale = 125 / Math.max(...points.map(([x, y = 0]) => Math.hypot(x, y)));
  return (
    <svg class="arrows" viewBox="-20 -130 260 260" role="img" aria-label="The texts as arrows">
      <path class="axis" d="M-20,0H240M0,-130V130" />
      <text class="axis" x="205" y="14">
        dim 1
      </text>
      <text class="axis" x="5" y="-118">
        dim 2
      </text>
      {points.map((point, index) => {
        const [x, y] = [point[0] * scale, -(point[1] ?? 0) * scale];
        const asked = index === documents.length;
        // With one dimension all lie on a line, so their names are stacked.
        const [dx, dy] = point.length > 1 ? [7, 4] : [-6, -10 - 13 * index];
        return (
          <g key={index} class={asked ? "asked" : undefined}>
            <path d={`M0,0L${x},${y}`} />
            <circle cx={x} cy={y} r="3.5" />
            <text x={x + dx} y={y + dy}>
              {asked ? "query" : `d${index + 1}`}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
