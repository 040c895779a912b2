// The faults that the checks found, each with its evidence and its fix.

import { signal } from "@preact/signals";
import { job } from "../../state/jobs.js";
import { model, revision } from "../../state/model.js";
import { applyOptions, changeModel } from "../../state/settings.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { capitalised, counted, percent } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { DimensionLink } from "../../ui/links.jsx";
import { Await, Callout, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { searchOptions } from "../search/options.js";
import { RemoveCopies } from "../terms/RemoveCopies.jsx";

/**
 * @typedef {{label: string, remove: string[]}} Fix
 * @typedef {{code: string, title: string, message: string, fix: Fix, evidence: Record<string, any>[]}} Finding
 * @typedef {import("../../state/model.js").Summary} Summary
 */

/** The last fix, which can be undone until the model changes again.
 * @type {import("@preact/signals").Signal<{label: string, before: Summary, revision: number} | null>} */
const applied = signal(null);

/** @param {string} key @param {string} label */
const share = (key, label) => ({
  label,
  type: /** @type {const} */ ("decimal"),
  render: (/** @type {any} */ row) => percent(row[key]),
});

/** @type {Record<string, Partial<import("../../ui/DataTable.jsx").Column>>} */
const EVIDENCE = {
  term: { type: "term" },
  id: { label: "Document", type: "document" },
  documents: { label: "Found in", type: "whole" },
  dimension: { render: (row) => <DimensionLink number={row.dimension} /> },
  share: share("share", "Share of it"),
  share_kept: share("share_kept", "Share kept"),
  k: { label: "k", type: "whole" },
  words: { type: "whole" },
  copies: { type: "whole" },
  mean_words: { type: "whole" },
  mean_place: { type: "decimal" },
  singular_value: { type: "decimal" },
};

/** @param {Fix} fix */
async function apply(fix) {
  const before = /** @type {Summary} */ (model.value);
  if (await changeModel("Applying the fix", "advice.apply", { fix }))
    applied.value = { label: fix.label, before, revision: revision.value };
}

/** @param {Summary} before */
async function undo({ options, switched_off: dimensions }) {
  if (JSON.stringify(options) !== JSON.stringify(model.value?.options))
    await applyOptions({ ...options, ...searchOptions.value });
  await changeModel("Undoing the fix", "model.switch_off", { dimensions });
}

export function Advice() {
  const reply = useReply("advice.check", {}, { long: true });
  const last = applied.value;
  return (
    <>
      {last?.revision === revision.value && (
        <Callout
          action={
            <Button small onClick={() => undo(last.before)}>
              Undo
            </Button>
          }
        >
          <p role="status">Done: {last.label}.</p>
        </Callout>
      )}
      <Await reply={reply}>
        {({ results, passed, notices }) => (
          <>
            {results.map((/** @type {Finding} */ finding) => (
              <Fault key={finding.code} finding={finding} stale={reply.loading} />
            ))}
            <Card
              title={
                results.length ? `${counted(passed.length, "check")} passed` : "Nothing to fix"
              }
              note="These are the known ways in which latent semantic analysis goes wrong."
            >
              <ul class="tune-passed plain-list stack tight">
                {passed.map((/** @type {{code: string, message: string}} */ { code, message }) => (
                  <li key={code} class="row">
                    <Icon name="check" />
                    {message}
                  </li>
                ))}
              </ul>
              <Notices notices={notices} />
            </Card>
          </>
        )}
      </Await>
    </>
  );
}

/** @param {{finding: Finding, stale: boolean}} props */
function Fault({ finding: { title, message, fix, evidence }, stale }) {
  const columns = Object.keys(evidence[0]).map((key) => ({
    key,
    label: capitalised(key.replace("_", " ")),
    ...EVIDENCE[key],
  }));
  return (
    <Card
      title={
        <span class="tune-fault row">
          <Icon name="alert" />
          {title}
        </span>
      }
      note={message}
    >
      <div class="tune-fix">
        {fix.remove.length ? (
          !stale && <RemoveCopies ids={fix.remove} />
        ) : (
          <Button look="primary" disabled={stale || Boolean(job.value)} onClick={() => apply(fix)}>
            {fix.label}
          </Button>
        )}
      </div>
      <DataTable title={`Evidence: ${title}`} columns={columns} rows={evidence} pageSize={5} />
    </Card>
  );
}
