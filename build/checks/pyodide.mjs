// Usage: node pyodide.mjs SITE EXTRAS_ZIP PYTEST_ARGS..., from the project's root.
// Runs pytest inside the built site's own Python, started by the page's own runtime.js.
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { startPython } from "../../web/src/engine/runtime.js";

const [site, extras, ...pytestArguments] = process.argv.slice(2);
const baseUrl = pathToFileURL(`${site}/`);
const page = await readFile(new URL("index.html", baseUrl), "utf8");
const { runtime } = JSON.parse(page.match(/id="site">(.*?)<\/script>/s)[1]);

globalThis.fetch = async (url) => new Response(await readFile(url)); // Node's takes no file: URL
const { pyodide, provide } = await startPython(runtime, baseUrl);

/** Show a folder to Python. The checkout's lsi_core never is: tests get the shipped one. */
function mount(root, at) {
  pyodide.FS.mkdirTree(at);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, at);
}
for (const folder of ["tests", "web/samples", "docs"]) mount(folder, `/project/${folder}`);
const report = pytestArguments.find((word) => word.startsWith("--junitxml="))?.split("=")[1];
if (report) mount(dirname(report), dirname(report));
pyodide.FS.writeFile("/project/pyproject.toml", await readFile("pyproject.toml"));
pyodide.FS.chdir("/project");

for (const { modules } of runtime.onDemand) await provide(modules[0]);

const driver = pyodide.globals.get("dict")();
pyodide.runPython(await readFile(new URL("inside.py", import.meta.url), "utf8"), {
  globals: driver,
  filename: "inside.py",
});
const archive = new Uint8Array(await readFile(extras));
process.exitCode = driver.get("main")(pyodide.toPy(archive), pyodide.toPy(pytestArguments));
