import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

// `cargo xtask test` finds a recent one, and names it in PYTHON.
const PYTHON = process.env.PYTHON || (process.platform === "win32" ? "python" : "python3");

/** What the program prints, in UTF-8 and with `\n` on every system. */
export const python = (program) =>
  execFileSync(PYTHON, ["-X", "utf8", "-"], { input: program, encoding: "utf8" }).replaceAll("\r\n", "\n");

/** The JSON answer of one of the scripts in tests/support. */
export function pythonScript(file, command, input) {
  const script = fileURLToPath(new URL(`../../support/${file}`, import.meta.url));
  return JSON.parse(execFileSync(PYTHON, ["-X", "utf8", script, command], { input, maxBuffer: 2 ** 26 }));
}
