import { subView } from "../../state/view.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { AdditiveTopics } from "./AdditiveTopics.jsx";
import { DimensionList } from "./DimensionList.jsx";
import "./topics.css";

const KINDS = [
  { value: "svd", label: "SVD dimensions" },
  { value: "nmf", label: "NMF topics and tags" },
];

const kind = subView("topics", ["svd", "nmf"]);

export const TopicsView = () => (
  <div class="topics-view stack">
    <Segmented label="Kind of topic" choices={KINDS} value={kind.value} onChange={kind.open} />
    {kind.value === "svd" ? <DimensionList /> : <AdditiveTopics />}
  </div>
);
