// Zooming, panning and turning, by mouse, touch and keyboard.
import { select } from "d3-selection";
import { zoomIdentity, zoom as zooming } from "d3-zoom";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { FIRST_TURN } from "./camera.js";

const KEY_STEP = 40;
const RADIANS_PER_PIXEL = 0.008;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {{current: HTMLElement | null}} surface
 * @param {{solid: boolean, lassoing: boolean, subject: string}} mode A new `subject` resets the view.
 */
export function useCamera(surface, { solid, lassoing, subject }) {
  const [zoom, setZoom] = useState(zoomIdentity);
  const [turn, setTurn] = useState(FIRST_TURN);
  const behaviour = useMemo(() => zooming().scaleExtent([0.5, 2000]).clickDistance(4), []);
  const target = () => select(/** @type {Element} */ (surface.current));

  behaviour.filter((event) => {
    if (event.type === "wheel" || event.touches?.length > 1) return true;
    // Until the map is zoomed in, one finger scrolls the page, which the map nearly fills on a phone.
    if (event.touches && zoom.k <= 1) return false;
    // One finger or the mouse is left to the lasso, or to turning a solid.
    return !(event.button || lassoing || event.shiftKey || (solid && !event.altKey));
  });

  useLayoutEffect(() => {
    let frame = 0;
    behaviour.on("zoom", ({ transform }) => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setZoom(transform));
    });
    target().call(behaviour).on("dblclick.zoom", null);
    return () => cancelAnimationFrame(frame);
  }, []);

  function reset() {
    behaviour.transform(target(), zoomIdentity);
    setTurn(FIRST_TURN);
  }
  useLayoutEffect(reset, [subject]);

  /** @param {number} factor */
  const zoomBy = (factor) => behaviour.scaleBy(target(), factor);

  /** @param {number} across @param {number} down In pixels. */
  const turnBy = (across, down) =>
    setTurn(({ yaw, pitch }) => ({
      yaw: yaw + across * RADIANS_PER_PIXEL,
      pitch: Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + down * RADIANS_PER_PIXEL)),
    }));

  /** Whether the key was one of the camera's. @param {KeyboardEvent} event */
  function press({ key, shiftKey }) {
    const [across, down] = ARROWS[key] ?? [0, 0];
    const step = (shiftKey && !solid ? 0.2 : 1) * (KEY_STEP / zoom.k);
    if (key === "+" || key === "=") zoomBy(1.5);
    else if (key === "-") zoomBy(1 / 1.5);
    else if (key === "0") reset();
    else if (!across && !down) return false;
    else if (solid && !shiftKey) turnBy((across * KEY_STEP) / 2, (down * KEY_STEP) / 2);
    else behaviour.translateBy(target(), -across * step, -down * step);
    return true;
  }

  return { zoom, turn, reset, zoomBy, turnBy, press };
}
