import { Icon } from "./Icon.jsx";

/**
 * @param {object} props
 * @param {"primary" | "quiet"} [props.look]
 * @param {boolean} [props.small]
 * @param {import("./Icon.jsx").IconName} [props.icon]
 * @param {string} [props.label] The name and tooltip, when the visible text does not say enough.
 * @param {boolean} [props.pressed] Makes it a toggle.
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.submit]
 * @param {(event: MouseEvent) => unknown} [props.onClick]
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Button({ look, small, icon, label, pressed, disabled, submit, onClick, children }) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={["button", look, small && "small", !children && "square"].filter(Boolean).join(" ")}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
