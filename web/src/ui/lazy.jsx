import { signal } from "@preact/signals";
import { Button } from "./Button.jsx";
import { Callout, Loading } from "./states.jsx";

/**
 * A component whose code is fetched on first use.
 * @template P
 * @param {() => Promise<import("preact").FunctionComponent<P>>} load
 */
export function lazy(load) {
  /** @type {import("@preact/signals").Signal<import("preact").FunctionComponent<any> | null>} */
  const loaded = signal(null);
  /** @type {Promise<void> | undefined} */
  let request;
  function preload() {
    request ??= load()
      .catch(() => Missing)
      .then((component) => {
        loaded.value = component;
      });
    return request;
  }
  /** @param {P} props */
  function Lazy(props) {
    preload();
    const Loaded = loaded.value ?? Loading;
    return <Loaded {...props} />;
  }
  return Object.assign(Lazy, { preload });
}

const Missing = () => (
  <Callout tone="problem" action={<Button onClick={() => location.reload()}>Reload</Button>}>
    This part of the page could not be loaded. Check the connection, then reload.
  </Callout>
);
