import { levels } from "../documents/subsets.js";
import { flush, snapshots } from "../engine/engine.js";
import { complain } from "../state/toasts.js";
import { download, fileStem } from "../ui/download.js";
import { projectName } from "./autosave.js";

export function saveAsFile() {
  snapshots.outdate("documents");
  return flush()
    .then(() => {
      const file = snapshots.latest.value?.file;
      const name = [projectName.value, ...levels.value.map(({ name }) => name)].join(" ");
      if (file) download(file, `${fileStem(name)}.lsi`);
    })
    .catch(complain);
}
