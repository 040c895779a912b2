import { DocumentsPanel } from "../documents/DocumentsPanel.jsx";
import { SettingsPanel } from "../settings/SettingsPanel.jsx";
import { Icon } from "../ui/Icon.jsx";
import { AnalyseBar } from "./AnalyseBar.jsx";
import { Header } from "./Header.jsx";
import { Inspector } from "./Inspector.jsx";
import { Main } from "./Main.jsx";
import { Toasts } from "./Toasts.jsx";
import "./shell.css";

export const App = () => (
  <div class="app">
    <Header />
    <aside class="side" id="side" aria-label="Input and settings">
      <div class="side-scroll">
        <h2 class="visually-hidden">Input and settings</h2>
        <DocumentsPanel />
        <SettingsPanel />
      </div>
      <AnalyseBar />
    </aside>
    <Main>
      <button
        type="button"
        class="button primary to-documents"
        onClick={() => document.getElementById("side")?.scrollIntoView()}
      >
        <Icon name="down" />
        Your text
      </button>
    </Main>
    <Inspector />
    <Toasts />
  </div>
);
