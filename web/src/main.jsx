import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/blocks.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { openPublished } from "./published/state.js";
import { App } from "./shell/App.jsx";
import { site } from "./site.js";
import { open } from "./startup.js";
import { phase } from "./state/jobs.js";
import { complain } from "./state/toasts.js";

effect(() => {
  document.documentElement.dataset.state = phase.value;
});

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

if (site.published) {
  import("./published/Published.jsx").then(({ Published }) => render(<Published />, root));
  openPublished(site.published);
} else {
  open()
    .catch(complain)
    .then(() => render(<App />, root));
}
