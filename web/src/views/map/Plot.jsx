// The surface of the map, and what the pointer and the keyboard do on it.
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { select } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { useWidth } from "../../ui/useWidth.js";
import { pixel } from "./camera.js";
import { paint } from "./cloud.js";
import { Overlay } from "./Overlay.jsx";
import { enclosed, nearest } from "./picking.js";
import { picked } from "./state.js";
import { Tip } from "./Tip.jsx";
import { useCamera } from "./useCamera.js";
import { useDrawing } from "./useDrawing.js";

/** @typedef {import("./camera.js").Spot} Spot @typedef {import("./state.js").Layer} Layer */

const REACH = 14;
const ROOM_FOR_THE_REST = 360;

/**
 * @param {object} props
 * @param {import("./useDrawing.js").Contents} props.contents
 * @param {{current: import("./Overlay.jsx").Drawing | null}} props.latest For saving.
 * @param {import("preact").ComponentChildren} props.children Shown over a corner.
 */
export function Plot({ contents, latest, children }) {
  const surface = useRef(/** @type {HTMLDivElement | null} */ (null));
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const help = useId();
  const width = Math.max(200, useWidth(surface));
  const height = Math.round(Math.max(360, Math.min(1.1 * width, innerHeight - ROOM_FOR_THE_REST)));
  const [lassoing, setLassoing] = useState(false);
  const [outline, setOutline] = useState(/** @type {Spot[] | null} */ (null));
  const [pointer, setPointer] = useState(/** @type {Spot | null} */ (null));
  const [byKeys, setByKeys] = useState(false);
  const drag = useRef({ x: 0, y: 0, moved: 0, turning: false });

  const { scene } = contents;
  const solid = scene.dimensions.length === 3;
  const camera = useCamera(surface, { solid, lassoing, subject: `${scene.dimensions}` });
  const drawing = useDrawing(contents, { width, height }, camera.zoom, camera.turn);
  const { flat, frame, cloud, layers } = drawing;
  latest.current = drawing;
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, cloud, frame);
  }, [cloud, frame]);
  const overlay = useMemo(
    () => <Overlay drawing={drawing} covered={[[width - 250, height - 44, width, height]]} />,
    [drawing],
  );

  /** @type {Layer} */
  const main = layers.documents ? "documents" : "terms";
  /** @param {Spot} spot @param {number} reach */
  function under(spot, reach) {
    /** @type {Layer[]} */
    const open = scene.stage ? [] : scene.few && layers.terms ? [main, "terms"] : [main];
    const found = open.map((layer) => ({ layer, ...nearest(flat[layer], frame, spot, reach) }));
    return found.filter(({ row }) => row >= 0).sort((a, b) => a.distance - b.distance)[0];
  }
  const hovered = byKeys
    ? under([width / 2, height / 2], 3 * REACH)
    : pointer && under(pointer, REACH);

  /** @param {{layer: Layer, row: number} | null | undefined} point */
  function open(point) {
    if (!point) return;
    if (point.layer === "terms") return select({ kind: "term", term: scene.words[point.row] });
    call("maps.documents", { rows: [point.row] })
      .then(({ ids: [id] }) => select({ kind: "document", id }))
      .catch(complain);
  }

  /** @param {Spot[]} around */
  function pick(around) {
    const rows = enclosed(flat[main], frame, around);
    const words = main === "terms" ? rows.map((row) => scene.words[row]) : undefined;
    picked.value = rows.length ? { layer: main, rows, words } : null;
  }

  /** @param {MouseEvent} event @returns {Spot} */
  function spotOf({ clientX, clientY }) {
    const { left, top } = /** @type {HTMLElement} */ (surface.current).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const first = event.isPrimary && !event.button;
    const lasso = first && (lassoing || event.shiftKey);
    const turning = first && solid && !lasso && !event.altKey;
    drag.current = { x: event.clientX, y: event.clientY, moved: 0, turning };
    setOutline(lasso ? [spotOf(event)] : null);
    setByKeys(false);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!event.buttons) {
      setByKeys(false);
      return setPointer(spotOf(event));
    }
    const { x, y, moved, turning } = drag.current;
    const [across, down] = [event.clientX - x, event.clientY - y];
    const step = Math.hypot(across, down);
    if (step < 3 || !(turning || outline)) return setPointer(null);
    drag.current = { x: event.clientX, y: event.clientY, moved: moved + step, turning };
    surface.current?.setPointerCapture(event.pointerId);
    setPointer(null);
    if (turning) camera.turnBy(across, down);
    else setOutline((spots) => spots && [...spots, spotOf(event)]);
  }

  function release() {
    if (outline && outline.length > 2) {
      pick(outline);
      setLassoing(false);
    }
    drag.current.turning = false;
    setOutline(null);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") open(hovered);
    else if (event.key.toLowerCase() === "a")
      pick([
        [0, 0],
        [width, 0],
        [width, height],
        [0, height],
      ]);
    else if (event.key === "Escape" && picked.value) picked.value = null;
    else if (!camera.press(event)) return;
    event.preventDefault();
    setByKeys(true);
  }

  const at = hovered && pixel(frame, flat[hovered.layer], hovered.row);
  return (
    <div class="map-stage">
      <div
        ref={surface}
        class={`map-surface ${lassoing ? "lassoing" : hovered ? "pointing" : ""}`}
        style={{
          height: `${height}px`,
          touchAction: solid || lassoing || camera.zoom.k > 1 ? "none" : "pan-y",
        }}
        role="application"
        aria-label="Map of documents and terms"
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that its description lists
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => setOutline(null)}
        onPointerLeave={() => setPointer(null)}
        onClick={(event) => drag.current.moved < 5 && open(under(spotOf(event), REACH))}
        onKeyDown={type}
        onBlur={() => setByKeys(false)}
      >
        <canvas ref={canvas} style={{ width: `${width}px`, height: `${height}px` }} />
        <svg class="map-drawing" width={width} height={height} aria-hidden="true">
          {overlay}
          {outline && <path class="map-lasso" d={`M${outline.join("L")}z`} />}
          {byKeys && (
            <path class="map-crosshair" d={`M${width / 2 - 9} ${height / 2}h18m-9-9v18`} />
          )}
          {at && <circle class="map-hovered" cx={at[0]} cy={at[1]} r="7" />}
        </svg>
        <div aria-live={byKeys ? "polite" : "off"}>
          {hovered && at && <Tip drawing={drawing} point={hovered} at={at} />}
        </div>
      </div>
      <p id={help} class="map-keys">
        Arrows {solid ? "turn" : "move"}, + and − zoom, 0 resets, Enter opens the point at the
        centre, A picks all in view.
      </p>
      <div class="map-tools row tight">
        <Button look="quiet" small pressed={lassoing} onClick={() => setLassoing(!lassoing)}>
          Lasso
        </Button>
        <Button look="quiet" small icon="plus" label="Zoom in" onClick={() => camera.zoomBy(1.6)} />
        <Button
          look="quiet"
          small
          icon="minus"
          label="Zoom out"
          onClick={() => camera.zoomBy(1 / 1.6)}
        />
        <Button look="quiet" small label="Reset the map" onClick={camera.reset}>
          Reset
        </Button>
      </div>
      {children}
    </div>
  );
}
