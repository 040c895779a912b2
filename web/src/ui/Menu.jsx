import { useId, useRef } from "preact/hooks";
import { Icon } from "./Icon.jsx";

const MARGIN = 8;

/**
 * A button that opens a list of actions. The browser's popover closes it on Escape or a click away.
 * @param {object} props
 * @param {string} props.label
 * @param {import("./Icon.jsx").IconName} [props.icon]
 * @param {import("preact").ComponentChildren} [props.text] Shown on the button.
 * @param {({label: string, note?: string, run: () => unknown} | false | null)[]} props.items
 */
export function Menu({ label, icon, text, items }) {
  const id = useId();
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));

  /** @param {{currentTarget: HTMLElement}} event */
  function place({ currentTarget: list }) {
    const anchor = /** @type {HTMLElement} */ (button.current).getBoundingClientRect();
    const [width, height] = [Number.parseFloat(getComputedStyle(list).width), innerHeight];
    const below = anchor.bottom < 0.7 * height;
    list.style.left = `${Math.max(MARGIN, anchor.right - width)}px`;
    list.style.top = below ? `${anchor.bottom + 4}px` : "auto";
    list.style.bottom = below ? "auto" : `${height - anchor.top + 4}px`;
    list.style.maxHeight = `${(below ? height - anchor.bottom : anchor.top) - 2 * MARGIN}px`;
  }

  /** @param {KeyboardEvent} event */
  function move(event) {
    const options = [...document.querySelectorAll(".menu:popover-open button")];
    const at = options.indexOf(/** @type {Element} */ (event.target));
    const to = { ArrowDown: at + 1, ArrowUp: Math.max(0, at) - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || !options.length) return;
    event.preventDefault();
    /** @type {HTMLElement} */ (options.at(to % options.length)).focus();
  }

  /** The browser would leave the list open over whatever is tabbed to. @param {FocusEvent} event */
  function leave({ relatedTarget: next }) {
    if (next instanceof Element && next.getAttribute("popovertarget") !== id) {
      document.getElementById(id)?.togglePopover(false);
    }
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        class={text ? "button quiet" : "button quiet small square"}
        aria-label={label}
        title={label}
        popovertarget={id}
        onKeyDown={move}
        onBlur={leave}
      >
        {icon && <Icon name={icon} />}
        {text}
      </button>
      <div id={id} class="menu" popover="auto" onBeforeToggle={place}>
        {items.map(
          (item) =>
            item && (
              <button
                key={item.label}
                type="button"
                popovertarget={id}
                popovertargetaction="hide"
                onClick={item.run}
                onKeyDown={move}
                onBlur={leave}
              >
                {item.label}
                {item.note && <small>{item.note}</small>}
              </button>
            ),
        )}
      </div>
    </>
  );
}
