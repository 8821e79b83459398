// What the page, Python's bundles and the worker say to each other.

type PythonFile = "editor" | "pool" | "worker" | "wasm" | "library" | "licences";
type Ending = "finished" | "out-of-time" | "out-of-memory" | "crashed";
type Reply = { lines: string; ending: Ending; isTooDeep?: boolean };
type SandboxJob = { job: string; hasFewFrames?: boolean };

/** The worker's own code, CPython, the gzipped zip of its library, and its memory once it has started. */
type SandboxFiles = { worker: ArrayBuffer; wasm: ArrayBuffer; library: ArrayBuffer; snapshot?: ArrayBuffer };

/** A string is a piece of the reply. */
type WorkerMessage =
  | string
  | { kind: "ready"; snapshot?: ArrayBuffer }
  | { kind: "failed"; reason: string }
  | { kind: "ended"; ending: Ending; isReusable: boolean; isTooDeep?: boolean };

type PythonPool = {
  start(): Promise<unknown>;
  run(job: string, id: number): Promise<Reply | null>;
  stop(id: number): void;
};

/** The parts of Emscripten that the worker uses. Pyodide's types lack them. */
type EmscriptenModule = {
  FS: EmscriptenFiles;
  HEAPU8: Uint8Array;
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
};
type FileNode = { mode: number; mtime: number; usedBytes: number; contents: Record<string, FileNode> };
type FileStream = { path: string };
type EmscriptenFiles = {
  root: FileNode;
  streams: (FileStream | null)[];
  filesystems: { MEMFS: Record<"expandFileStorage" | "resizeFileStorage", (file: FileNode, size: number) => void> };
  ErrnoError: new (code: number) => object;
  cwd(): string;
  lookupPath(path: string): { node: FileNode };
  close(stream: FileStream): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, ways: { write(_: FileStream, bytes: Int8Array, at: number, n: number): number }): void;
} & Record<"chdir" | "rmdir" | "unlink", (path: string) => void> &
  Record<"isDir" | "isFile", (mode: number) => boolean>;

interface Window {
  /** Set by the bundle of pool.js. */
  kibitzPool?: (files: SandboxFiles) => PythonPool;
}

declare module "*.css" {
  const text: string;
  export default text;
}

/** Made by xtask/bundle.mjs. */
declare module "kibitz:embedded" {
  /** The files of src/python/harness, by name. */
  export const harness: Record<string, string>;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
