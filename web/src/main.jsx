import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/blocks.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { progress } from "./engine/engine.js";
import { openPublished } from "./published/state.js";
import { App } from "./shell/App.jsx";
import { site } from "./site.js";
import { open } from "./startup.js";
import { phase } from "./state/jobs.js";
import { complain } from "./state/toasts.js";

effect(() => {
  document.documentElement.dataset.state = phase.value;
});

const HEAD_START_MS = 200;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** A worker cannot start while the page does its first layout, so it is let go first. */
const headStart = () =>
  new Promise((resolve) => {
    setTimeout(resolve, HEAD_START_MS);
    effect(() => void (progress.value && resolve(null)));
  });

if (site.published) {
  import("./published/Published.jsx").then(({ Published }) => render(<Published />, root));
  openPublished(site.published);
} else {
  open()
    .catch(complain)
    .then(headStart)
    .then(() => render(<App />, root));
}
