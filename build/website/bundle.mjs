// Usage: node bundle.mjs OPTIONS_JSON, from web/. Runs esbuild and prints its metafile.
import { createRequire } from "node:module";

const esbuild = createRequire(`${process.cwd()}/`)("esbuild");

try {
  const { metafile } = await esbuild.build({
    bundle: true,
    minify: true,
    metafile: true,
    format: "esm",
    target: "es2022",
    jsx: "automatic",
    jsxImportSource: "preact",
    legalComments: "none", // licences.txt has them in full
    preserveSymlinks: true,
    ...JSON.parse(process.argv[2]),
  });
  console.log(JSON.stringify(metafile));
} catch (error) {
  if (!error.errors) throw error;
  process.exitCode = 1; // esbuild has already printed the errors with their source lines
}
