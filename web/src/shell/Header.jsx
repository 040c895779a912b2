import { useState } from "preact/hooks";
import { ProjectMenu } from "../projects/ProjectMenu.jsx";
import { theme, toggleTheme } from "../state/theme.js";
import { Button } from "../ui/Button.jsx";
import { lazy } from "../ui/lazy.jsx";

const DIALOGS = {
  tour: lazy(async () => (await import("../tour/Tour.jsx")).Tour),
  export: lazy(async () => (await import("../exporting/ExportDialog.jsx")).ExportDialog),
};

export function Header() {
  const [open, setOpen] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const opener = (/** @type {keyof typeof DIALOGS} */ name) => () =>
    DIALOGS[name].preload().then(() => setOpen(name));
  const Opened = open && DIALOGS[open];
  const dark = theme.value === "dark";
  return (
    <header class="header row">
      <img src="icon.svg" alt="" width="26" height="26" />
      <h1>LSI Workbench</h1>
      <p class="tagline muted ellipsis grow">
        Find what your documents mean, not just the words they use
      </p>
      <Button look="quiet" icon="help" label="How it works" onClick={opener("tour")}>
        <span class="wide-only">How it works</span>
      </Button>
      <ProjectMenu />
      <Button look="quiet" icon="download" label="Export" onClick={opener("export")}>
        <span class="wide-only">Export</span>
      </Button>
      <Button
        look="quiet"
        icon={dark ? "sun" : "moon"}
        label={`Switch to the ${dark ? "light" : "dark"} theme`}
        onClick={toggleTheme}
      />
      {Opened && <Opened onClose={() => setOpen(null)} />}
    </header>
  );
}
