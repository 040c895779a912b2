import { levels } from "../documents/subsets.js";
import { site, siteRoot } from "../site.js";
import { model } from "../state/model.js";
import { Menu } from "../ui/Menu.jsx";
import { useDialog } from "../ui/useDialog.jsx";
import { projectName, storageProblem } from "./autosave.js";
import { newProject } from "./opening.js";
import { saveAsFile } from "./saving.js";
import "./projects.css";

const loadList = async () => (await import("./ProjectList.jsx")).ProjectList;
const loadShare = async () => (await import("./ShareDialog.jsx")).ShareDialog;
const loadPublish = async () => (await import("../publishing/PublishDialog.jsx")).PublishDialog;
const loadReport = async () => (await import("../publishing/ReportDialog.jsx")).ReportDialog;

export function ProjectMenu() {
  const [list, openList] = useDialog(loadList);
  const [share, openShare] = useDialog(loadShare);
  const [publish, openPublish] = useDialog(loadPublish);
  const [report, openReport] = useDialog(loadReport);
  const fitted = Boolean(model.value);
  const items = [
    {
      label: "Projects…",
      note: "Open, rename or delete; open a .lsi file",
      run: () => openList({}),
    },
    { label: "New project", note: "This one stays in the list", run: newProject },
    fitted && {
      label: "Save as a file",
      note: levels.value.length
        ? "Only the documents now shown"
        : "Opens here, in Python and the CLI",
      run: saveAsFile,
    },
    fitted && {
      label: "Share a link…",
      note: "For a small worked example",
      run: () => openShare({}),
    },
    fitted && {
      label: "Write a report…",
      note: "One HTML file to send or print",
      run: () => openReport({}),
    },
    fitted && {
      label: "Publish a search site…",
      note: "A zip that is ready for GitHub Pages",
      run: () => openPublish({}),
    },
    { label: "Licences", run: () => open(new URL(site.licences, siteRoot), "_blank", "noopener") },
  ];
  const state = storageProblem.value ? " (not saved)" : "";
  return (
    <>
      <Menu
        label={`Project: ${projectName.value}${state}`}
        icon={storageProblem.value ? "alert" : "folder"}
        text={
          <span class="wide-only ellipsis project-name">Project: {projectName.value + state}</span>
        }
        items={items}
      />
      {list}
      {share}
      {report}
      {publish}
    </>
  );
}
