import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** One scroll position, and one size of port, for all the grids inside an element. */
export function useScrolling() {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [port, setPort] = useState({ top: 0, left: 0, height: 600, width: 600 });
  const latest = useRef(port);
  const grids = () => [...(holder.current?.querySelectorAll("[role=grid]") ?? [])];

  /** @param {Element} leader */
  function follow(leader) {
    const { scrollTop: top, scrollLeft: left, clientHeight: height, clientWidth: width } = leader;
    latest.current = { top, left, height, width };
    for (const grid of grids()) if (grid !== leader) grid.scrollTo(left, top);
    setPort(latest.current);
  }

  /** @param {{currentTarget: Element}} event */
  function onScroll({ currentTarget: grid }) {
    const { top, left } = latest.current;
    // A follower's own scroll event must not be sent back: it would stop a flick short.
    if (Math.abs(grid.scrollTop - top) + Math.abs(grid.scrollLeft - left) >= 1) follow(grid);
  }

  /** @param {{top?: number, left?: number}} position */
  function scrollTo(position) {
    const [leader] = grids();
    leader?.scrollTo(position);
    if (leader) follow(leader);
  }

  const observed = useRef(/** @type {Element | undefined} */ (undefined));
  const [observer] = useState(() => new ResizeObserver(([{ target }]) => follow(target)));
  useLayoutEffect(() => {
    const [leader] = grids();
    if (leader === observed.current) return;
    observer.disconnect();
    observed.current = leader;
    if (leader) observer.observe(leader);
  });
  useLayoutEffect(() => () => observer.disconnect(), [observer]);

  return { holder, port, onScroll, scrollTo };
}
