import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/blocks.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./shell/App.jsx";
import { open } from "./startup.js";
import { phase } from "./state/jobs.js";
import { complain } from "./state/toasts.js";

effect(() => {
  document.documentElement.dataset.state = phase.value;
});

open()
  .catch(complain)
  .then(() => render(<App />, /** @type {HTMLElement} */ (document.getElementById("app"))));
