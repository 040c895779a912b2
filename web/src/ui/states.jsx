// What stands in for a result: nothing yet, on its way, or refused. And the notices beside one.
import { Cancelled, progress, python } from "../engine/engine.js";
import { cancelWork, job } from "../state/jobs.js";
import { inPageWords } from "../state/settings.js";
import { Button } from "./Button.jsx";
import { Icon } from "./Icon.jsx";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {{title: string, icon?: import("./Icon.jsx").IconName, children?: Children}} props */
export const Empty = ({ title, icon = "search", children }) => (
  <div class="empty">
    <Icon name={icon} />
    <strong>{title}</strong>
    {children && <div class="muted">{children}</div>}
  </div>
);

/** @param {{tone?: "info" | "problem", action?: Children, children: Children}} props */
export const Callout = ({ tone = "info", action, children }) => (
  <div class={`callout ${tone}`} role={tone === "problem" ? "alert" : undefined}>
    <Icon name={tone === "problem" ? "alert" : "info"} />
    <div class="grow">{children}</div>
    {action}
  </div>
);

/** @param {{notices?: import("../state/model.js").Notice[]}} props */
export const Notices = ({ notices }) =>
  notices?.length ? (
    <Callout>
      {notices.map(({ message }) => (
        <p key={message}>{inPageWords(message)}</p>
      ))}
    </Callout>
  ) : null;

/** The running call's stage and progress. @param {{label: string, cancellable?: boolean}} props */
export function Working({ label, cancellable }) {
  const stage = progress.value?.stage ?? label;
  return (
    <div class="working">
      <div class="grow">
        <div role="status">{stage}…</div>
        <progress aria-label={stage} value={progress.value?.done ?? 0} />
      </div>
      {cancellable && <Button onClick={cancelWork}>Cancel</Button>}
    </div>
  );
}

/** Fades in late, so that a quick reply shows no flash. */
export function Loading() {
  const ownWork = python.value === "up" && !job.value && Boolean(progress.value);
  return (
    <div class="loading">
      <Working
        label={python.value === "up" ? "Working" : "Starting Python"}
        cancellable={ownWork}
      />
    </div>
  );
}

/** A reply's error, if it has one. Asking again would not change a refusal by the core.
 * @param {{error?: Error, retry: () => void}} props */
export function Failure({ error, retry }) {
  if (!error) return null;
  const refused = "option" in error;
  return (
    <Callout
      tone={refused || error instanceof Cancelled ? "info" : "problem"}
      action={
        refused ? null : (
          <Button small onClick={retry}>
            Try again
          </Button>
        )
      }
    >
      {inPageWords(error.message)}
    </Callout>
  );
}

/**
 * Draws a reply from `useReply`, or its error, or progress until there is one.
 * @param {{reply: import("./useReply.js").Reply<any>, children?: (data: any) => Children}} props
 */
export function Await({ reply, children }) {
  if (reply.error) return <Failure {...reply} />;
  if (reply.data === undefined) return reply.loading ? <Loading /> : null;
  return (
    <>
      {reply.loading && <Reloading />}
      {children?.(reply.data)}
    </>
  );
}

const Reloading = () => (progress.value && !job.value ? <Loading /> : null);
