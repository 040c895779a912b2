import { useLayoutEffect } from "preact/hooks";
import { selection } from "../../state/view.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { Compare } from "./Compare.jsx";
import { Draft } from "./Draft.jsx";
import { Duplicates } from "./Duplicates.jsx";
import { Groups } from "./Groups.jsx";
import { Neighbours } from "./Neighbours.jsx";
import { asked, tool } from "./state.js";
import { Thesaurus } from "./Thesaurus.jsx";
import "./terms.css";

const TOOLS = [
  { value: "neighbours", label: "Neighbours", Tool: Neighbours },
  { value: "thesaurus", label: "Thesaurus", Tool: Thesaurus },
  { value: "groups", label: "Groups", Tool: Groups },
  { value: "draft", label: "Check a draft", Tool: Draft },
  { value: "compare", label: "Compare texts", Tool: Compare },
  { value: "duplicates", label: "Duplicates", Tool: Duplicates },
];

/** The selection when the tab was last left. @type {unknown} */
let seen = null;

export function TermsView() {
  // A term selected elsewhere opens here. One selected here must not replace the list it is in.
  useLayoutEffect(() => {
    const chosen = selection.peek();
    if (chosen !== seen && chosen?.kind === "term") asked.value = chosen.term;
    return () => {
      seen = selection.peek();
    };
  }, []);
  const { Tool } = TOOLS.find(({ value }) => value === tool.value) ?? TOOLS[0];
  return (
    <div class="terms-view stack">
      <Segmented label="Research tool" choices={TOOLS} value={tool.value} onChange={tool.open} />
      <Tool />
    </div>
  );
}
