import { useErrorBoundary } from "preact/hooks";
import { Button } from "./Button.jsx";
import { Callout } from "./states.jsx";

/** Keeps a fault in one view from taking the rest of the page with it.
 * @param {{children: import("preact").ComponentChildren}} props */
export function Guard({ children }) {
  const [error, reset] = useErrorBoundary(reportError.bind(globalThis));
  if (!error) return <>{children}</>;
  return (
    <Callout tone="problem" action={<Button onClick={reset}>Try again</Button>}>
      This view could not be drawn ({error.message}). Your documents and model are safe.
    </Callout>
  );
}
