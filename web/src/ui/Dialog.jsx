import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.jsx";

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {object} props
 * @param {string} props.title
 * @param {boolean} [props.wide]
 * @param {() => unknown} props.onClose
 * @param {import("preact").ComponentChildren} [props.actions]
 * @param {import("preact").ComponentChildren} props.children
 */
export function Dialog({ title, wide, onClose, actions, children }) {
  const id = useId();
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    ref.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog
      ref={ref}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onClose={onClose}
    >
      <div class="dialog-head row spread">
        <h2 id={id}>{title}</h2>
        <Button look="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
      {actions && <div class="dialog-actions row">{actions}</div>}
    </dialog>
  );
}
