// When a control goes away under the keyboard, browsers drop the focus. This hands it to a neighbour.

const STOPS = `:is(a[href], button, input, select, textarea, summary, [tabindex="0"]):not(:disabled, [tabindex="-1"])`;

/** @typedef {{parent: Element, before: Element | null}} Place */

/** Where an element is, at each level up to the page. @param {Element} node @returns {Place[]} */
const placesOf = ({ parentElement: parent, previousElementSibling: before }) =>
  parent ? [{ parent, before }, ...placesOf(parent)] : [];

/** The next stop from a place, or else the last. @param {Place} place */
function neighbour({ parent, before }) {
  const stops = [...parent.querySelectorAll(STOPS)].filter((stop) => stop.checkVisibility());
  const follows = (/** @type {Element} */ stop) =>
    !before || before.compareDocumentPosition(stop) === Node.DOCUMENT_POSITION_FOLLOWING;
  return stops.find(follows) ?? stops.at(-1) ?? (parent.matches(STOPS) ? parent : null);
}

export function keepFocus() {
  /** The keyboard's control. Null while the pointer is in use.
   * @type {{control: Element, places: Place[]} | null} */
  let held = null;
  const watch = new MutationObserver(() => {
    if (!held || (held.control.isConnected && !held.control.matches(":disabled"))) return;
    if (document.activeElement !== document.body && document.activeElement !== held.control) return;
    for (const place of held.places) {
      const next = place.parent.isConnected && neighbour(place);
      if (next instanceof HTMLElement) return next.focus({ preventScroll: true });
    }
  });

  /** @param {Event} event */
  function hold({ target }) {
    if (!(target instanceof Element)) return;
    held = { control: target, places: placesOf(target) };
    watch.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  }
  function release() {
    held = null;
    watch.disconnect();
  }
  addEventListener("keydown", hold, true);
  addEventListener("focusin", (event) => held && hold(event));
  addEventListener("pointerdown", release, true);
}

/** Bring a part of the page into sight, and the keyboard with it. @param {HTMLElement | null} part */
export function jumpTo(part) {
  part?.scrollIntoView();
  part?.focus({ preventScroll: true });
}
