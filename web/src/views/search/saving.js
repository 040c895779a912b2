import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { downloadCsv } from "../../ui/download.js";
import { request } from "./refinements.js";

const HEADER = ["place", "id", "score", "title", "snippet", "matched", "related"];

export const saveResults = () =>
  call("search.query", { ...request.value, top: 1000 })
    .then((/** @type {import("./types.js").Found} */ { results }) => {
      const rows = results.map(({ id, score, title, snippet, matched, related }, at) => [
        at + 1,
        id,
        score,
        title,
        snippet,
        matched.join(", "),
        related.join(", "),
      ]);
      return downloadCsv("Results", HEADER, rows);
    })
    .catch(complain);
