import { draftPending } from "../documents/draft.js";
import { analyse } from "../documents/fitting.js";
import { progress, python, start } from "../engine/engine.js";
import { revealOption } from "../settings/reveal.js";
import { dismissFailure, failure, job } from "../state/jobs.js";
import { model } from "../state/model.js";
import { inPageWords, schema, settingsPending } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { Callout, Working } from "../ui/states.jsx";

export function AnalyseBar() {
  async function run() {
    if (python.value instanceof Error) start();
    // In one column the results are out of sight, above the settings.
    if (await analyse()) scrollTo(0, 0);
  }
  return (
    <div class="analyse stack">
      {failure.value && !job.value && <Failure error={failure.value} />}
      <Button look="primary" onClick={run}>
        Analyse
      </Button>
      <Status />
    </div>
  );
}

function Status() {
  if (job.value) {
    const label = python.value === "starting" ? "Starting Python" : job.value.label;
    return <Working label={label} cancellable />;
  }
  if (python.value === "starting") return <Working label="Starting Python" />;
  if (progress.value?.stage === "Reading documents") return <Working label="Reading" cancellable />;
  const changed = !model.value
    ? null
    : draftPending.value
      ? "documents"
      : settingsPending.value && "settings";
  return (
    <p class="status row tight muted">
      <Icon name={changed ? "info" : "lock"} />
      {changed ? `The ${changed} have changed since this result` : "Your text stays on this device"}
    </p>
  );
}

/** @param {{error: import("../state/jobs.js").Failure}} props */
function Failure({ error }) {
  const fatal = python.value instanceof Error;
  const setting = schema.value.options.find(({ name }) => name === error.option);
  const close = <Button look="quiet" small icon="close" label="Dismiss" onClick={dismissFailure} />;
  return (
    <Callout tone="problem" action={!fatal && close}>
      <p>{inPageWords(error.message)}</p>
      {fatal && (
        <button type="button" class="link" onClick={() => start()}>
          Try again
        </button>
      )}
      {setting && (
        <button type="button" class="link" onClick={() => revealOption(setting.name)}>
          Go to “{setting.label}”
        </button>
      )}
    </Callout>
  );
}
