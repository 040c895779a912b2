// Observable Plot is large: import this only from views that are loaded on first use.
import { plot } from "@observablehq/plot";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useWidth } from "./useWidth.js";

/**
 * A Plot as wide as its container, drawn again on every render.
 * @param {{label: string, options: (width: number) => import("@observablehq/plot").PlotOptions}} props
 */
export function Chart({ label, options }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const width = useWidth(holder);
  useLayoutEffect(() => {
    if (!width) return;
    const drawn = plot({ width, className: "plot", ...options(width) });
    // The holder is one image to a screen reader; Plot's labels on its groups are not valid ARIA.
    drawn.setAttribute("aria-hidden", "true");
    holder.current?.replaceChildren(drawn);
  });
  return <div ref={holder} class="chart" role="img" aria-label={label} />;
}
