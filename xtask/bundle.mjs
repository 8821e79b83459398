// Adds Python to a site that trunk has built: its files in python/, and their list in index.html.
// The site is the argument, or else the folder that trunk gives to a hook.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compiledLibrary } from "./library.mjs";
import { licences } from "./licences.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const PACKAGES = join(ROOT, "target/npm/node_modules");
const HARNESS = join(ROOT, "src/python/harness");
/** @type {typeof import("esbuild")} */
const esbuild = createRequire(join(PACKAGES, "/"))("esbuild");

const names = readdirSync(HARNESS, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".py"))
  .map((name) => name.replaceAll("\\", "/"));
const harness = Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(HARNESS, name), "utf8")]));

/** @type {import("esbuild").Plugin} */
const embedHarness = {
  name: "harness",
  setup(build) {
    build.onResolve({ filter: /^kibitz:embedded$/ }, ({ path }) => ({ path, namespace: "harness" }));
    build.onLoad({ filter: /./, namespace: "harness" }, () => ({
      contents: JSON.stringify({ harness }),
      loader: "json",
    }));
  },
};

/** The folders of the packages that have gone into a bundle. @type {Set<string>} */
const bundled = new Set();

/** @param {string} name @param {import("esbuild").BuildOptions} options */
async function bundle(name, options = {}) {
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: [`src/web/python/${name}.js`],
    nodePaths: [PACKAGES],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".css": "text" },
    ...options,
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    if (folder) bundled.add(join(ROOT, folder));
  }
  return outputFiles[0].contents;
}

const worker = await bundle("worker", {
  format: "esm",
  // Pyodide imports these under Node only.
  external: ["node:*", "ws"],
  plugins: [embedHarness],
  // Pyodide looks at the names of its classes.
  keepNames: true,
  // Without a name, each line of a stack trace would hold the whole `data:` address.
  footer: { js: "//# sourceURL=kibitz-worker.js" },
});

/** @type {Record<PythonFile, [extension: string, bytes: Uint8Array]>} */
const files = {
  editor: ["js", await bundle("editor")],
  pool: ["js", await bundle("pool")],
  worker: ["js", worker],
  wasm: ["wasm", readFileSync(join(PACKAGES, "pyodide/pyodide.asm.wasm"))],
  // Some hosts would unpack a file named .gz on the way.
  library: ["bin", await compiledLibrary(join(PACKAGES, "pyodide"), harness)],
  licences: ["txt", Buffer.from(licences(ROOT, [...bundled]))],
};

const site = process.argv[2] ?? process.env.TRUNK_STAGING_DIR;
rmSync(join(site, "python"), { recursive: true, force: true });
mkdirSync(join(site, "python"));
const list = Object.entries(files).map(([name, [extension, bytes]]) => {
  // With the hash, no cache mixes two releases. The licences keep an address that can be linked to.
  const hash = name === "licences" ? "" : `-${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}`;
  const path = `python/${name}${hash}.${extension}`;
  writeFileSync(join(site, path), bytes);
  return [name, { path, size: bytes.length }];
});

const LIST = '<script id="python-files" type="application/json">';
const GLUE = '<script id="glue"';
const page = readFileSync(join(site, "index.html"), "utf8").replace(new RegExp(`${LIST}.*\n`), "");
if (!page.includes(GLUE)) throw new Error(`trunk's index.html lacks ${GLUE}`);
const tag = `${LIST}${JSON.stringify(Object.fromEntries(list))}</script>\n`;
writeFileSync(join(site, "index.html"), page.replace(GLUE, tag + GLUE));
