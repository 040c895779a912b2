import { decimal, documentName } from "../../ui/format.js";
import { Swatch } from "../../ui/Swatch.jsx";
import { useReply } from "../../ui/useReply.js";
import { depthOf } from "./state.js";

const WIDTH = 260;

/**
 * What a hovered point is.
 * @param {object} props
 * @param {import("./Overlay.jsx").Drawing} props.drawing
 * @param {{layer: import("./state.js").Layer, row: number}} props.point
 * @param {import("./camera.js").Spot} props.at
 */
export function Tip({ drawing: { scene, frame, colours }, point: { layer, row }, at: [x, y] }) {
  const { data } = useReply("maps.documents", layer === "documents" ? { rows: [row] } : null);
  const known = data?.rows[0] === row;
  if (layer === "documents" && !known) return null;
  const swatch =
    known && colours && colours.legend.length > 1 && colours.legend[colours.codes[row]];
  const place = scene.dimensions.map((_, axis) =>
    decimal(scene[layer][row * depthOf(scene) + axis]),
  );
  const style = {
    left: `${Math.max(4, Math.min(x + 12, frame.width - WIDTH - 4))}px`,
    maxWidth: `${WIDTH}px`,
    ...(y > frame.height / 2 ? { bottom: `${frame.height - y + 14}px` } : { top: `${y + 14}px` }),
  };
  return (
    <div class="map-tip" style={style}>
      <p>
        <strong>{known ? documentName(data.ids[0]) : scene.words[row]}</strong>{" "}
        {known && data.titles[0]}
      </p>
      {swatch && (
        <p class="muted">
          <Swatch colour={swatch.colour} /> {swatch.label}
        </p>
      )}
      {place.length > 0 && <p class="muted">({place.join(", ")})</p>}
    </div>
  );
}
