// Limits the files that a program can write inside the worker, and removes them after its job.

const MAX_FILE_BYTES = 32 * 2 ** 20;
/** ENOSPC, in Emscripten's numbering. */
const NO_SPACE = 51;

/** Files lie outside the wasm memory, so they need a limit of their own. @param {EmscriptenFiles} system */
export function limitFiles(system) {
  const { MEMFS } = system.filesystems;
  const files = { written: 0 };
  for (const name of /** @type {const} */ (["expandFileStorage", "resizeFileStorage"])) {
    const resize = MEMFS[name];
    MEMFS[name] = (file, size) => {
      const more = Math.max(0, size - file.usedBytes);
      if (files.written + more > MAX_FILE_BYTES) throw new system.ErrnoError(NO_SPACE);
      files.written += more;
      resize(file, size);
    };
  }
  return files;
}

/**
 * Notes how the files are now. The function that it gives removes what has been added since, and says
 * whether all is as it was.
 * @param {EmscriptenFiles} system
 */
export function watchFiles(system) {
  const [home, openStreams, description] = [system.cwd(), new Set(system.streams), describe(system)];

  /** @param {string} folder */
  function empty(folder) {
    for (const [name, node] of Object.entries(system.lookupPath(folder).node.contents)) {
      const path = `${folder}/${name}`;
      if (system.isDir(node.mode)) empty(path);
      (system.isDir(node.mode) ? system.rmdir : system.unlink).call(system, path);
    }
  }

  return () => {
    try {
      for (const stream of system.streams) if (stream && !openStreams.has(stream)) system.close(stream);
      system.chdir(home);
      for (const folder of [home, "/tmp"]) empty(folder);
      return describe(system) === description;
    } catch {
      // The program has removed or locked one of these folders.
      return false;
    }
  };
}

/** A text that changes with any file, and with the files that are open. @param {EmscriptenFiles} system */
function describe(system) {
  /** @param {FileNode} node @returns {unknown} */
  function contents(node) {
    if (system.isFile(node.mode)) return [node.mode, node.mtime, node.usedBytes];
    if (!system.isDir(node.mode)) return node.mode;
    return [node.mode, Object.entries(node.contents).map(([name, child]) => [name, contents(child)])];
  }
  return JSON.stringify([system.streams.flatMap((stream) => (stream ? [stream.path] : [])), contents(system.root)]);
}
