import { failure, job } from "../state/jobs.js";
import { inPageWords } from "../state/settings.js";
import { Callout, Working } from "./states.jsx";

/** A job's progress or failure inside a dialog, which hides the place where they usually show. */
export function JobStatus() {
  if (job.value) return <Working label={job.value.label} cancellable />;
  return failure.value && <Callout tone="problem">{inPageWords(failure.value.message)}</Callout>;
}
