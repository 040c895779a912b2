import { useState } from "preact/hooks";
import { model } from "../../state/model.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Confirm } from "../../ui/Confirm.jsx";
import { CountChooser } from "../../ui/CountChooser.jsx";
import { category } from "../../ui/colours.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted, percent } from "../../ui/format.js";
import { ClusterLink } from "../../ui/links.jsx";
import { Chips, Examples } from "../../ui/lists.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { TableToggle } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { ClusterActions } from "./ClusterActions.jsx";
import { SaveDocuments } from "./SaveDocuments.jsx";
import { chooseCount } from "./state.js";
import "./clusters.css";

/** @typedef {import("./state.js").Cluster} Cluster */

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "number", label: "Number", type: "whole" },
  { key: "label", label: "Label", render: (cluster) => <ClusterLink {...cluster} /> },
  { key: "size", label: "Size", type: "whole" },
  { key: "cohesion", label: "Cohesion", type: "decimal" },
  { key: "terms", label: "Distinctive terms" },
  { key: "phrases", label: "Phrases" },
];

export function ClustersView() {
  const reply = useReply("clusters.overview", {}, { long: true, annotated: true });
  return (
    <div class="stack">
      <Await reply={reply}>{(found) => <Overview {...found} />}</Await>
      {reply.error && (
        <div>
          <Choosing kept>
            {(choose) => <Button onClick={() => choose(null)}>Cluster afresh</Button>}
          </Choosing>
        </div>
      )}
    </div>
  );
}

/**
 * @param {object} props
 * @param {Cluster[]} props.clusters
 * @param {number | null} props.count
 * @param {number} props.most
 * @param {boolean} props.kept
 * @param {number} props.signature
 * @param {import("../../state/model.js").Notice[]} props.notices
 */
function Overview({ clusters, count, most, kept, signature, notices }) {
  const [asTable, setAsTable] = useState(false);
  return (
    <>
      <Card
        title={counted(clusters.length, "cluster")}
        note={
          kept
            ? "You have named clusters, so they all keep their documents when k or other settings change."
            : "Groups of similar documents, each labelled by the words that set it apart. Click a label for the evidence."
        }
        actions={<TableToggle title="Clusters" pressed={asTable} onChange={setAsTable} />}
      >
        <div class="cluster-sizes" aria-hidden="true">
          {clusters.map(({ number, label, size }) => (
            <span
              key={number}
              title={`${label}: ${counted(size, "document")}`}
              style={{ flexGrow: size, background: category(number - 1) }}
            />
          ))}
        </div>
        <div class="row wrap spread">
          <Choosing kept={kept}>
            {(choose) => (
              <CountChooser
                label="Number of clusters"
                value={count ?? clusters.length}
                most={most}
                automatic={count === null && !kept}
                onChoose={choose}
              />
            )}
          </Choosing>
          <SaveDocuments />
        </div>
        {asTable && <DataTable title="Clusters" columns={COLUMNS} rows={clusters} />}
      </Card>
      <Notices notices={notices} />
      {!asTable && (
        <div class="group-cards">
          {clusters.map((cluster) => (
            <ClusterCard key={cluster.number} cluster={cluster} signature={signature} />
          ))}
        </div>
      )}
    </>
  );
}

/** Asks before a new clustering takes the place of named clusters.
 * @param {{kept: boolean, children: (choose: (count: number | null) => unknown) => any}} props */
function Choosing({ kept, children }) {
  const [wanted, setWanted] = useState(/** @type {{count: number | null} | null} */ (null));
  return (
    <>
      {children((count) => (kept ? setWanted({ count }) : chooseCount(count)))}
      {wanted && (
        <Confirm
          title="Replace this clustering?"
          verb="Cluster again"
          onConfirm={() => chooseCount(wanted.count)}
          onClose={() => setWanted(null)}
        >
          The new clusters will hold other documents, so any names that you gave will be dropped.
        </Confirm>
      )}
    </>
  );
}

/** @param {{cluster: Cluster, signature: number}} props */
function ClusterCard({ cluster, signature }) {
  const { size, terms, phrases, typical } = cluster;
  const share = percent(size / (model.value?.documents ?? size));
  return (
    <Card title={<ClusterLink {...cluster} />} note={`${counted(size, "document")} · ${share}`}>
      <Chips terms={terms.slice(0, 8)} />
      {phrases.length > 0 && (
        <p class="cluster-phrases" dir="auto">
          {phrases.slice(0, 4).join(" · ")}
        </p>
      )}
      <Examples rows={typical} />
      <ClusterActions cluster={cluster} signature={signature} />
    </Card>
  );
}
