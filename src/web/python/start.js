// Starts Pyodide from bytes, with the harness imported: the first time from nothing, and later from a snapshot.

import { harness } from "kibitz:embedded";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** Pyodide wants an address for its files, though nothing is fetched. */
const FOLDER = "kibitz:/";
const PACKAGES = "/kibitz";
/** What the wasm imports for files, the clock, chance and memory. All its other imports lead to JavaScript's objects. */
const PLAIN_IMPORTS =
  /^(__syscall_(?!umask)|fd_|clock_|environ_|random_get|_try_fcntl|_Py|emscripten_(date_now|get_now|resize_heap|get_heap_max)|_(tzset|timegm|mktime|localtime|gmtime|mmap|munmap)_js)/;

/** @param {SandboxFiles} files */
export async function startPython(files) {
  const bridge = { isUsed: false };
  const pyodide = await load(files, bridge);
  const module = /** @type {EmscriptenModule} */ (Reflect.get(pyodide, "_module"));
  if (files.snapshot) return { module, bridge };

  for (const [name, text] of Object.entries(harness)) {
    const path = `${PACKAGES}/harness/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, text);
  }
  // What is there now is never garbage, so no collection during a job needs to look at it.
  pyodide.runPython(`import gc, sys; sys.path.append("${PACKAGES}"); import harness; sys.path.pop(); gc.freeze()`);
  const snapshot = /** @type {ArrayBuffer} */ (pyodide.makeMemorySnapshot().buffer);
  return { module, bridge, snapshot };
}

/** @param {SandboxFiles} files @param {{ isUsed: boolean }} bridge */
async function load({ wasm, library, snapshot }, bridge) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const zip = new Response(library).body?.pipeThrough(new DecompressionStream("gzip"));
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? zip : null);
  /** @type {Promise<import("pyodide").PyodideAPI>} */
  const loading = new Promise((resolve, reject) => {
    // Pyodide only logs a failure of this step, and would then wait for ever.
    WebAssembly.instantiateStreaming = (_, imports = {}) => {
      const instance = WebAssembly.instantiate(wasm, { ...imports, env: watched(imports.env, bridge) });
      instance.catch(reject);
      return instance;
    };
    loadPyodide({
      createPyodideModule,
      indexURL: FOLDER,
      packageBaseUrl: FOLDER,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      jsglobals: {},
      // With a fixed seed, a set of texts has the same order in every sandbox.
      env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" },
      stdin: () => null,
      stdout: () => {},
      stderr: () => {},
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }).then(resolve, reject);
  });
  const pyodide = await loading;
  globalThis.fetch = fetch;
  WebAssembly.instantiateStreaming = instantiateStreaming;
  return pyodide;
}

/**
 * Notes each call that could change something in JavaScript, which no copy of the memory would undo.
 * @param {WebAssembly.ModuleImports} imports
 * @param {{ isUsed: boolean }} bridge
 * @returns {WebAssembly.ModuleImports}
 */
function watched(imports, bridge) {
  return new Proxy(imports, {
    get(_, /** @type {string} */ name) {
      const value = imports[name];
      if (typeof value !== "function" || PLAIN_IMPORTS.test(name)) return value;
      return (/** @type {unknown[]} */ ...values) => {
        bridge.isUsed = true;
        return value(...values);
      };
    },
  });
}
