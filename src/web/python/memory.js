// Limits the memory that a program can take inside the worker.

const MAX_MEMORY = 256 * 2 ** 20;
/** Wasm memory never shrinks, so a sandbox that has grown beyond this is replaced. */
export const LARGE_MEMORY = 128 * 2 ** 20;
const WASM_PAGE = 2 ** 16;

/** Makes `malloc` fail at the limit, so that Python raises `MemoryError`. Pyodide has no setting for it. */
export function limitMemory() {
  const memory = { size: 0, wasRefused: false };
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const size = this.buffer.byteLength + pages * WASM_PAGE;
    try {
      if (size > MAX_MEMORY) throw new RangeError("the memory is at its limit");
      const before = grow.call(this, pages);
      memory.size = size;
      return before;
    } catch (error) {
      memory.wasRefused = true;
      throw error;
    }
  };
  return memory;
}
