// Inside the sandbox: gives each job to the harness, in a Python that is as it was at its start.

import { limitFiles, watchFiles } from "./files.js";
import { LARGE_MEMORY, limitMemory } from "./memory.js";
import { startPython } from "./start.js";

const REPLIES = "/dev/replies";
const DEVICE_NUMBER = 80;
/** With only so many calls, Python raises a RecursionError before any browser runs out of stack. */
const FEW_FRAMES = 150;

/**
 * Jobs go in as text and replies come out through a file, so no object of JavaScript is ever known
 * to Python. All its state is then in its memory and its files, and both can be put back.
 * @param {SandboxFiles} files
 * @param {MessagePort} port
 */
export async function serve(files, port) {
  const send = (/** @type {WorkerMessage} */ message, /** @type {Transferable[]} */ transfer = []) =>
    port.postMessage(message, transfer);
  const memory = limitMemory();
  const { module, bridge, snapshot } = await startPython(files);

  const device = module.FS.makedev(DEVICE_NUMBER, 0);
  module.FS.registerDevice(device, {
    write(_, bytes, start, length) {
      send(new TextDecoder().decode(bytes.slice(start, start + length)));
      return length;
    },
  });
  module.FS.mkdev(REPLIES, device);
  const disk = limitFiles(module.FS);
  const restoreFiles = watchFiles(module.FS);
  const freshMemory = module.HEAPU8.slice(0, module._sbrk(0));
  bridge.isUsed = false;

  port.onmessage = ({ data: { job, hasFewFrames } }) => {
    try {
      const limit = hasFewFrames ? `harness.terminal.usable_frames = ${FEW_FRAMES}; ` : "";
      const code = `import harness.terminal; ${limit}harness.run(${JSON.stringify(job)}, open("${REPLIES}", "w"))`;
      if (module._PyRun_SimpleString(module.stringToNewUTF8(code)) !== 0) throw new Error("the harness has raised");
      const isReusable = !bridge.isUsed && !memory.wasRefused && memory.size < LARGE_MEMORY && restoreFiles();
      send({ kind: "ended", ending: "finished", isReusable });
      disk.written = 0;
      module.HEAPU8.set(freshMemory);
      module.HEAPU8.fill(0, freshMemory.length);
    } catch (error) {
      console.warn(String(error).slice(0, 5_000));
      const ending = memory.wasRefused ? "out-of-memory" : "crashed";
      send({ kind: "ended", ending, isReusable: false, isTooDeep: /call stack|recursion/i.test(String(error)) });
    }
  };
  send({ kind: "ready", snapshot }, snapshot ? [snapshot] : []);
}
