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

  return (
    <>
      <button
        ref={button}
        type="button"
        class={text ? "button quiet" : "button quiet small square"}
        aria-label={label}
        title={label}
        popovertarget={id}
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
