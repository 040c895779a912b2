import { useState } from "preact/hooks";
import { tell } from "../state/toasts.js";

/**
 * A dialog whose code is fetched when it is first opened.
 * @template {{onClose: () => void}} P
 * @param {() => Promise<import("preact").FunctionComponent<P>>} load
 * @returns {[import("preact").ComponentChildren, (props: Omit<P, "onClose">) => void]}
 *   What to render, and the function that opens it.
 */
export function useDialog(load) {
  const [element, setElement] = useState(/** @type {import("preact").ComponentChildren} */ (null));
  /** @param {any} props */
  const open = (props) =>
    load().then(
      (Loaded) => setElement(<Loaded {...props} onClose={() => setElement(null)} />),
      () => tell("This part of the page could not be loaded. Check the connection.", true),
    );
  return [element, open];
}
