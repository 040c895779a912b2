import { useState } from "preact/hooks";
import { Cancelled } from "../engine/engine.js";
import { Button } from "../ui/Button.jsx";
import { Callout, Notices, Working } from "../ui/states.jsx";

/** @typedef {import("../state/model.js").Notice} Notice */

/**
 * Slow work that ends in a download, with its button and what to show of its progress and outcome.
 * @param {string} verb
 * @param {string} label
 * @param {() => Promise<Notice[]>} work
 */
export function useMaking(verb, label, work) {
  const [{ busy, error, notices }, setOutcome] = useState(
    /** @type {{busy?: boolean, error?: Error, notices?: Notice[]}} */ ({}),
  );

  async function make() {
    setOutcome({ busy: true });
    try {
      setOutcome({ notices: await work() });
    } catch (failure) {
      setOutcome(failure instanceof Cancelled ? {} : { error: /** @type {Error} */ (failure) });
    }
  }

  const status = (
    <>
      {busy && <Working label={label} cancellable />}
      {error && <Callout tone="problem">{error.message}</Callout>}
      {notices && <p role="status">The file is in your downloads.</p>}
      <Notices notices={notices} />
    </>
  );
  const button = (
    <Button look="primary" icon="download" disabled={busy} onClick={make}>
      {verb}
    </Button>
  );
  return { button, status };
}
