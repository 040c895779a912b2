import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { openCluster, rename } from "./state.js";

/** @param {{cluster: import("./state.js").Cluster, signature: number}} props */
export function ClusterActions({ cluster, signature }) {
  // The name is for the documents that were on show when the typing began.
  const [naming, setNaming] = useState(/** @type {number | null} */ (null));
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const touched = useRef(false);
  useLayoutEffect(() => {
    touched.current ||= naming !== null;
    const first = holder.current?.querySelector("input, button");
    if (touched.current && first instanceof HTMLElement) first.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, [naming]);

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const name = holder.current?.querySelector("input")?.value;
    if (naming !== null && name !== undefined) rename(cluster.number, naming, name);
    setNaming(null);
  }

  /** @param {KeyboardEvent} event */
  function leave(event) {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    setNaming(null);
  }

  return (
    <div ref={holder} class="cluster-actions">
      {naming === null ? (
        <div class="row wrap tight">
          <Button
            look="quiet"
            small
            icon="edit"
            label={`Rename ${cluster.label}`}
            onClick={() => setNaming(signature)}
          >
            Rename
          </Button>
          <Button
            look="quiet"
            small
            icon="folder"
            label={`Open as a corpus: ${cluster.label}`}
            onClick={() => openCluster(cluster, signature)}
          >
            Open as a corpus
          </Button>
        </div>
      ) : (
        <form class="row tight" onSubmit={submit} onKeyDown={leave}>
          <input
            type="text"
            class="grow"
            dir="auto"
            aria-label={`Name of cluster ${cluster.number}`}
            placeholder="Empty for its own label"
            maxLength={200}
            defaultValue={cluster.label}
          />
          <Button look="primary" small submit>
            Save
          </Button>
          <Button
            look="quiet"
            small
            icon="close"
            label="Keep the old name"
            onClick={() => setNaming(null)}
          />
        </form>
      )}
    </div>
  );
}
