// How many wrong programs get a hint, how soon, and whether plain Python agrees with each hint.
import { readdirSync, readFileSync } from "node:fs";
import { exercise, linkTo, openExercise, program } from "../support/programs.js";
import { python, pythonScript } from "../support/python.js";
import { clickUntil, pythonIsReady } from "./page.js";
import { realStudents } from "./students.js";

/** With EVERY=5 it takes every fifth program. */
const some = (all) => all.filter((_, place) => place % Number(process.env.EVERY ?? 1) === 0);
const STYLES = new URL("../../cases/styles/", import.meta.url);

/** Nothing for a program that is not wrong. */
async function hintFor(page, source, link) {
  await page.evaluate((link) => location.assign(link), `#${linkTo(source, link)}`);
  await page.waitForSelector("[data-result]", { state: "detached" });
  const test = await page.evaluate(clickUntil, ["[data-action=test]", "[data-result]"]);
  const { result, line } = await page.$eval("[data-result]", (verdict) => ({ ...verdict.dataset }));
  if (!["wrong", "error", "endless"].includes(result)) return [];
  const wait = await page.evaluate(clickUntil, ["[data-action=hint]", "[data-hint=found], [data-hint=none]"]);
  const { hint, partial } = await page.$eval("[data-hint]", (advice) => ({ ...advice.dataset }));
  if (hint === "none") return [{ source, test, wait, hasLine: Boolean(line) }];
  for (const action of ["hint", "hint", "mend"]) await page.$eval(`[data-action=${action}]`, (one) => one.click());
  const mended = await page.$eval("kibitz-editor", (editor) => editor.value);
  await page.waitForSelector("[data-result]", { timeout: 120_000 });
  return [{ source, test, wait, hasLine: true, mended, isPartial: partial !== undefined }];
}

/** `programs` are pairs of a text and the rest of its link. */
function hintsFor(bench, programs, prepare = pythonIsReady) {
  return bench.onPage("#view=program", async (page) => {
    await prepare(page);
    const hints = [];
    for (const [source, link] of programs) hints.push(...(await hintFor(page, source, link)));
    return hints;
  });
}

function report(bench, what, hints, least) {
  const share = (has) => (100 * hints.filter(has).length) / hints.length;
  const median = (key) => hints.map((one) => one[key]).toSorted((a, b) => a - b)[hints.length >> 1];
  const most = Math.round(3 * median("test") + 1000);
  bench.report(
    `${what}, ${hints.length}: with a hint`,
    share((one) => one.mended),
    "%",
    { least },
  );
  bench.report("  the median wait", median("wait"), "ms", { most });
  bench.report("  the longest", Math.max(...hints.map((one) => one.wait)) / 1000, "s", { most: 15 });
  return share;
}

/** Whether the answer gives what the solution does on all cases, with nothing of Kibitz around it. */
function isRightInPython(name, answer) {
  const verdict = python(`
import contextlib, copy, io, random, re
cells = dict(re.findall(r"^# %% (\\w+).*\\n((?:(?!# %%).*\\n)*)", ${JSON.stringify(exercise(name))}, re.M))
name, teacher, student, cases = "${name.replace("-", "_")}", {}, {}, []
exec(cells["solution"], teacher)
random.seed(42)
exec(cells["cases"], {name: lambda *arguments: cases.append(arguments)})
with contextlib.redirect_stdout(io.StringIO()):
    with contextlib.suppress(Exception):
        exec(cells.get("given", "") + ${JSON.stringify(answer)}, student)
    is_right = all(student[name](*copy.deepcopy(one)) == teacher[name](*copy.deepcopy(one)) for one in cases)
print(is_right)`);
  return verdict === "True\n";
}

export async function hints(bench) {
  const real = [];
  for (const [name, students] of realStudents()) {
    const wrong = some(students.filter(({ result }) => result === "wrong")).map(({ source }, n) => [
      source,
      `seed=${n}`,
    ]);
    const own = await hintsFor(bench, wrong, (page) => openExercise(page, exercise(name)));
    real.push(...own.map((one) => ({ ...one, isFalse: one.mended && !isRightInPython(name, one.mended) })));
  }
  if (real.length) {
    const share = report(bench, "Real wrong programs", real, 65);
    bench.report(
      "  with a line of some kind",
      share((one) => one.hasLine),
      "%",
      { least: 85 },
    );
    bench.report("  hints that python3 refutes", real.filter((one) => one.isFalse).length, "", { most: 0 });
  }

  const war = readdirSync(STYLES).flatMap((file, place) => {
    const mutants = pythonScript("plain_python.py", "mutants", readFileSync(new URL(file, STYLES), "utf8"));
    return mutants.length ? [[mutants[place % mutants.length].source, `task=${file.split("-")[0]}`]] : [];
  });
  report(bench, "Mutants of War", await hintsFor(bench, some(war)), 90);

  const classes = ["classes-camel", "classes-snake"]
    .flatMap((name) => pythonScript("plain_classes.py", "mutants", program(name)))
    .filter((_, place) => place % 3 === 0)
    .map((source) => [source, "task=classes"]);
  const ofClasses = await hintsFor(bench, some(classes));
  report(bench, "Mutants of classes", ofClasses, 70);
  const whole = ofClasses.filter(({ source }) => !/\bpass\b|if (True|False):/.test(source));
  bench.report(
    `  of the ${whole.length} that have lost no line or condition`,
    (100 * whole.filter((one) => one.mended).length) / whole.length,
    "%",
  );
}
