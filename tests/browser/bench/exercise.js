// A teacher's exercise: its speed beside bare Pyodide, and its verdicts on real students' programs.
import { exercise, openExercise, pythonFile } from "../support/programs.js";
import { browserMemory } from "./memory.js";
import { clickUntil, pythonIsReady } from "./page.js";
import { serveBare, startBare } from "./program.js";
import { realStudents } from "./students.js";

const ANSWER = "def above(x, seq):\n    return len([card for card in seq if card > x])\n";
const calls = (count) => `for n in range(${count}):\n    above(n % 13, [n, n % 7, n % 11, 3, 9, 12])\n`;
const withCases = (count) => `# %% task\n"Above"\n# %% solution\n${ANSWER}# %% cases\n${calls(count)}`;

/** Runs in the page. */
function callBare(source) {
  const start = performance.now();
  window.pyodide.runPython(source);
  return performance.now() - start;
}

/** The milliseconds of a Test and of a Check, and the browser's megabytes after them. */
function measure(bench, count) {
  return bench.onPage("#view=program", async (page) => {
    await pythonIsReady(page);
    await openExercise(page, withCases(count));
    await page.locator("input[name=program]").setInputFiles(pythonFile("answer.py", ANSWER));
    await page.getByText("card > x").waitFor();
    const test = await page.evaluate(clickUntil, ["[data-action=test]", "[data-result=correct]"]);
    await page.click("[data-action=edit-exercise]");
    await page.waitForSelector("[data-exercise=ready]");
    const check = await page.evaluate(clickUntil, ["[data-action=check]", "[data-exercise=ready]"]);
    return { test, check, megabytes: await browserMemory(page) };
  });
}

export async function exercises(bench) {
  const pyodide = await serveBare();
  const bare = (page) => page.evaluate(startBare).then(() => page.evaluate(callBare, ANSWER + calls(1000)));
  const bareMillis = await bench.median(() => bench.onPage("", bare, { from: pyodide }));
  pyodide.close();
  const [few, many] = [
    await bench.medians(() => measure(bench, 1000)),
    await bench.medians(() => measure(bench, 5000)),
  ];
  bench.report("1,000 calls in bare Pyodide", bareMillis, "ms");
  bench.report("Test of 1,000 calls", few.test, "ms", { most: Math.round(3 * bareMillis + 100) });
  bench.report("Their Check, divided by that", few.check / few.test, "×", { most: 2 });
  bench.report("Test of 5,000 calls, divided by that of 1,000", many.test / few.test, "×", { most: 5 });
  bench.report("The same for Check", many.check / few.check, "×", { most: 5 });
  bench.report("The same for the browser's memory", many.megabytes / few.megabytes, "×", { most: 5 });

  for (const [name, students] of realStudents()) {
    const rows = await bench.onPage("#view=program", async (page) => {
      await openExercise(page, exercise(name));
      await page.locator("input[name=program]").setInputFiles(students.map((one) => pythonFile(one.file, one.source)));
      await page.waitForSelector("[data-report=done]", { timeout: 0 });
      return page.$$eval("[data-submission]", (rows) => rows.map((row) => ({ ...row.dataset })));
    });
    const differing = students.filter(({ file, result, mistake }) => {
      const row = rows.find(({ submission }) => submission === file);
      const own = { correct: "right", forbidden: "forbidden" }[row.status] ?? "wrong";
      return own !== result || row.mistake !== mistake?.toString();
    });
    bench.report(`${name}: other results than python3's, of ${students.length}`, differing.length, "", { most: 0 });
  }
}
