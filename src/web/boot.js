// Starts the wasm, and later Python, from files beside the page or packed into it, and says so when it cannot.
(() => {
  /** @param {string} id @param {Document} page */
  const script = (id, page = document) => /** @type {HTMLScriptElement} */ (page.getElementById(id));
  // Taken before anything is drawn, to make copies of the page from. A packed Python comes after this script.
  const pristine = document.documentElement.outerHTML;

  /** @param {string} address @param {AbortSignal} [signal] */
  async function get(address, signal) {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response;
  }

  /** @param {BlobPart} bytes @param {CompressionStream | DecompressionStream} stream */
  const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer();

  /** @param {string} text A gzipped file in base64. */
  function unpack(text) {
    const binary = atob(text);
    const packed = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
    return through(packed, new DecompressionStream("gzip"));
  }

  /** Read as bytes, since streaming needs a MIME type that many hosts lack. */
  async function wasmBytes() {
    const { src, text } = script("wasm");
    return src ? (await get(src)).arrayBuffer() : unpack(text);
  }

  async function glueText() {
    const { src, text } = script("glue");
    return src ? (await get(src)).text() : text;
  }

  /** The reverse of `unpack`. @param {ArrayBuffer} bytes */
  async function pack(bytes) {
    const packed = new Uint8Array(await through(bytes, new CompressionStream("gzip")));
    return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  }

  /** A page that needs no other file and opens on `link`. @param {string} link @param {boolean} withPrograms */
  async function copyOfPage(link, withPrograms) {
    const page = new DOMParser().parseFromString(pristine, "text/html");
    script("wasm", page).text = await pack(await wasmBytes());
    script("glue", page).text = await glueText();
    for (const id of ["wasm", "glue"]) script(id, page).removeAttribute("src");
    const unwanted = `link[rel=preload]${withPrograms ? "" : ", template[data-program]"}`;
    for (const element of Array.from(page.querySelectorAll(unwanted))) element.remove();
    page.documentElement.dataset.link = link;
    delete page.documentElement.dataset.package;
    return page;
  }

  /** @param {Document} page */
  const asFile = (page) => `<!doctype html>\n${page.documentElement.outerHTML}`;

  /** The product without Python. @param {string} link @param {boolean} withPrograms */
  async function singleFile(link, withPrograms) {
    const page = await copyOfPage(link, withPrograms);
    script("python-files", page)?.remove();
    return asFile(page);
  }

  /**
   * The product with Python, and without the files of programs or lessons.
   * @param {string} link @param {string} exercise @param {string} [packageId]
   */
  async function homeworkFile(link, exercise, packageId) {
    const page = await copyOfPage(link, false);
    for (const lesson of Array.from(page.querySelectorAll("template[data-lesson-file]"))) lesson.remove();
    if (exercise) page.documentElement.dataset.builtInExercise = exercise;
    if (packageId) page.documentElement.dataset.package = packageId;
    const files = pythonFiles();
    for (const name of /** @type {PythonFile[]} */ (Object.keys(files))) {
      const text = await pack(await pythonFile(name));
      const packed = { id: `python-${name}`, type: "application/octet-stream", text };
      page.body.append(Object.assign(page.createElement("script"), packed));
      delete files[name].path;
    }
    script("python-files", page).text = JSON.stringify(files);
    return asFile(page);
  }

  /** @param {unknown} error @param {string} template */
  function fail(error, template = "template-failed-start") {
    const advice = /** @type {HTMLTemplateElement} */ (document.getElementById(template));
    const alert = /** @type {HTMLElement} */ (document.getElementById("alert"));
    alert.replaceChildren(advice.content.cloneNode(true), String(error));
    document.body.dataset.failed = "";
  }

  /** @type {WebAssembly.Module} */
  let module;

  /** A worker that runs the same wasm. It comes from a blob, which alone works in every kind of frame. */
  function startWorker() {
    const { src, text } = script("glue");
    const glue = src ? `importScripts(${JSON.stringify(src)})` : text;
    const run = 'addEventListener("message", ({ data }) => wasm_bindgen.initSync({ module: data }), { once: true })';
    const worker = new Worker(URL.createObjectURL(new Blob([`${glue};\n${run}`], { type: "text/javascript" })));
    worker.postMessage(module);
    return worker;
  }

  async function start() {
    module = await WebAssembly.compile(await wasmBytes());
    // @ts-expect-error: declared by the glue that wasm-bindgen writes.
    await wasm_bindgen({ module_or_path: module });
  }

  const STALLED_MS = 30_000;

  /** Gives up when nothing arrives for a while. @param {string} address @param {(count: number) => void} onBytes */
  async function download(address, onBytes) {
    const stalled = new AbortController();
    const giveUpLater = () => setTimeout(() => stalled.abort(new Error(`${address} does not arrive`)), STALLED_MS);
    let timer = giveUpLater();
    try {
      const reader = (await get(address, stalled.signal)).body?.getReader();
      const parts = [];
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        clearTimeout(timer);
        timer = giveUpLater();
        parts.push(part.value);
        onBytes(part.value.length);
      }
      return await new Blob(parts).arrayBuffer();
    } finally {
      clearTimeout(timer);
    }
  }

  const hasPython = () => Boolean(script("python-files"));

  /** The build lists them. One without a path is packed. @returns {Record<PythonFile, { path?: string, size: number }>} */
  function pythonFiles() {
    if (!hasPython()) throw new Error("this page has no Python");
    return JSON.parse(script("python-files").text);
  }

  /** @param {PythonFile} name @param {(count: number) => void} onBytes */
  async function pythonFile(name, onBytes = () => {}) {
    const { path, size } = pythonFiles()[name];
    let bytes;
    if (path) {
      bytes = await download(path, onBytes);
    } else {
      // A packed file is whole once the parser has come to the next.
      while (document.readyState === "loading" && !document.querySelector(`#python-${name} ~ [id^=python-]`)) {
        await new Promise((later) => setTimeout(later, 20));
      }
      bytes = await unpack(script(`python-${name}`).text);
      onBytes(size);
    }
    // A host may answer with its login page.
    if (bytes.byteLength !== size) throw new Error(`${path ?? name} is not the file that was built`);
    return bytes;
  }

  /** @param {ArrayBuffer} code */
  function runScript(code) {
    const element = Object.assign(document.createElement("script"), { text: new TextDecoder().decode(code) });
    document.head.appendChild(element).remove();
  }

  /** @type {(percent: number) => void} */
  let showProgress = () => {};

  async function loadPython() {
    const { licences: _, ...needed } = pythonFiles();
    const total = Object.values(needed).reduce((sum, { size }) => sum + size, 0);
    let [arrived, shown, hasFailed] = [0, 0, false];
    const read = (/** @type {PythonFile} */ name) =>
      pythonFile(name, (count) => {
        arrived += count;
        const percent = Math.min(100, Math.floor((100 * arrived) / total));
        if (percent > shown && !hasFailed) showProgress(percent);
        shown = percent;
      });
    try {
      // The editor is asked for first and waits for nothing, so that typing can start.
      const editor = read("editor").then((code) => customElements.get("kibitz-editor") ?? runScript(code));
      const others = /** @type {const} */ (["pool", "worker", "wasm", "library"]).map(read);
      const [[pool, worker, wasm, library]] = await Promise.all([Promise.all(others), editor]);
      runScript(pool);
      if (!window.kibitzPool || !customElements.get("kibitz-editor")) throw new Error("Python's scripts are blocked");
      return window.kibitzPool({ worker, wasm, library });
    } catch (error) {
      hasFailed = true;
      loading = undefined;
      throw error instanceof Error ? error : new Error(String(error));
    }
  }

  /** @type {Promise<PythonPool> | undefined} */
  let loading;

  function python() {
    loading ??= loadPython();
    return loading;
  }

  /** @param {(percent: number) => void} onProgress */
  async function startPython(onProgress) {
    showProgress = onProgress;
    await (await python()).start();
  }

  /** @param {string} job @param {number} id */
  const runPython = (job, id) => python().then((pool) => pool.run(job, id));

  /** @param {number} id */
  function stopPython(id) {
    // A failure to load is reported by the call that started it.
    loading?.then((pool) => pool.stop(id)).catch(() => {});
  }

  const licences = async () => new TextDecoder().decode(await pythonFile("licences"));

  // A slide deck may show this frame before the wasm has started, and the frame then takes the clicker.
  addEventListener("message", ({ source, data }) => source === parent && data === "slide:start" && focus());

  Object.assign(window, {
    kibitzBoot: { singleFile, homeworkFile, startWorker, hasPython, startPython, runPython, stopPython, licences },
  });
  // These are the newest things that the style sheets use. Without them the cards would have no size or colour.
  const newest = ["color: light-dark(red, red)", "width: round(1px, 1px)", "selector(:popover-open)"];
  if (newest.every((feature) => CSS.supports(feature)) && "registerProperty" in CSS) start().catch(fail);
  else fail("Chrome 125, Edge 125, Firefox 128, Safari 17.5", "template-old-browser");
})();
