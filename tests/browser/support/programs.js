import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";

const read = (file) => readFileSync(new URL(`../../cases/${file}`, import.meta.url), "utf8");

export const program = (name) => read(`${name.startsWith("classes") ? "classes" : "programs"}/${name}.py`);

export const linkTo = (source, rest = "") =>
  `view=program&program=${deflateRawSync(source).toString("base64url")}&${rest}`;

/** The cases of a folder's `expected.json`, each with its text as `source`. */
export const casesIn = (folder) =>
  JSON.parse(read(`${folder}/expected.json`)).cases.map((one) => ({
    ...one,
    source: (one.replace ?? []).reduce(
      (text, [old, fresh]) => text.replaceAll(old, fresh),
      read(`${folder}/${one.base ?? one.file}`),
    ),
  }));

export const exercise = (name) => read(`exercises/${name}.py`);

export const pythonFile = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export async function openExercise(page, text) {
  await page.locator("input[name=exercise]").setInputFiles(pythonFile("exercise.py", text));
  await page.locator("[data-exercise=ready]").waitFor({ timeout: 60_000 });
}
