import { Button } from "./Button.jsx";
import { Dialog } from "./Dialog.jsx";

/**
 * Asks before something that cannot be undone.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.verb
 * @param {() => unknown} props.onConfirm
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} props.children
 */
export function Confirm({ title, verb, onConfirm, onClose, children }) {
  function confirm() {
    onClose();
    onConfirm();
  }
  const actions = (
    <>
      <Button onClick={onClose}>Keep it</Button>
      <Button look="primary" onClick={confirm}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{children}</p>
    </Dialog>
  );
}
