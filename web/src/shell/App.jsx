import { DocumentsPanel } from "../documents/DocumentsPanel.jsx";
import { SettingsPanel } from "../settings/SettingsPanel.jsx";
import { keepFocus } from "../ui/focus.js";
import { AnalyseBar } from "./AnalyseBar.jsx";
import { Header } from "./Header.jsx";
import { Inspector } from "./Inspector.jsx";
import { Main } from "./Main.jsx";
import { Toasts } from "./Toasts.jsx";
import "./shell.css";
import "./narrow.css";

keepFocus();

export const App = () => (
  <div class="app">
    <Header />
    <aside class="side" aria-label="Input and settings">
      <div class="side-scroll" id="side" tabIndex={-1}>
        <h2 class="visually-hidden">Input and settings</h2>
        <DocumentsPanel />
        <SettingsPanel />
      </div>
      <AnalyseBar />
    </aside>
    <Main />
    <Inspector />
    <Toasts />
  </div>
);
