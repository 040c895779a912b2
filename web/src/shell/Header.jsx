import { ProjectMenu } from "../projects/ProjectMenu.jsx";
import { theme, toggleTheme } from "../state/theme.js";
import { Button } from "../ui/Button.jsx";
import { useDialog } from "../ui/useDialog.jsx";

const loadTour = async () => (await import("../tour/Tour.jsx")).Tour;
const loadExport = async () => (await import("../exporting/ExportDialog.jsx")).ExportDialog;

const toResults = () => document.querySelector("main")?.querySelector("input")?.focus();

export function Header() {
  const [tour, openTour] = useDialog(loadTour);
  const [exporting, openExport] = useDialog(loadExport);
  const dark = theme.value === "dark";
  return (
    <header class="header row">
      <button type="button" class="button skip" onClick={toResults}>
        Skip to the results
      </button>
      <img src="icon.svg" alt="" width="26" height="26" />
      <h1>LSI Workbench</h1>
      <p class="tagline muted ellipsis grow">
        Search and explore documents by meaning, and see the reason for every number
      </p>
      <Button look="quiet" icon="help" label="How it works" onClick={() => openTour({})}>
        <span class="wide-only">How it works</span>
      </Button>
      <ProjectMenu />
      <Button look="quiet" icon="download" label="Export" onClick={() => openExport({})}>
        <span class="wide-only">Export</span>
      </Button>
      <Button
        look="quiet"
        icon={dark ? "sun" : "moon"}
        label={`Switch to the ${dark ? "light" : "dark"} theme`}
        onClick={toggleTheme}
      />
      {tour}
      {exporting}
    </header>
  );
}
