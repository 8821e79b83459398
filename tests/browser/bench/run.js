// Measures the release build against its goals. docs/performance.md has the method.
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { check } from "./check.js";
import { exercises } from "./exercise.js";
import { hints } from "./hints.js";
import { lab } from "./lab.js";
import { start, timeline } from "./page.js";
import { program, trying } from "./program.js";
import { report } from "./report.js";

const BENCHMARKS = { start, timeline, check, lab, program, trying, exercises, hints, report };
const RUNS = Number(process.env.RUNS ?? 7);

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const site = await serve();
const built = (folder) => folder && serve(pathToFileURL(`${folder}/`));
const [release1, release2] = [await built(process.env.RELEASE_1_DIST), await built(process.env.RELEASE_2_DIST)];
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS}\n`);

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

const bench = {
  /** The sites of the earlier releases, if they could be built. */
  release1,
  release2,

  /** Runs `measure` on a fresh page, which `prepare` may set up before it loads `address` from a site. */
  async onPage(address, measure, { prepare = () => {}, from = site } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await prepare(page);
    await page.goto(from.url + address);
    await page.waitForSelector("#app[data-ready]");
    return measure(page).finally(() => page.close());
  },

  async median(measure) {
    const results = [];
    for (let run = 0; run < RUNS; run++) results.push(await measure());
    return median(results);
  },

  /** For a `measure` that gives several figures by their names. */
  async medians(measure) {
    const results = [];
    for (let run = 0; run < RUNS; run++) results.push(await measure());
    return Object.fromEntries(Object.keys(results[0]).map((key) => [key, median(results.map((one) => one[key]))]));
  },

  /**
   * Times `ours` and `theirs` in turn, so that a change in the machine's load affects both alike.
   * Gives the median of each, and the median of our time divided by theirs.
   */
  async interleave(ours, theirs) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push({ theirs: await theirs(), ours: await ours() });
    return {
      ours: median(runs.map((run) => run.ours)),
      theirs: median(runs.map((run) => run.theirs)),
      ratio: median(runs.map((run) => run.ours / run.theirs)),
    };
  },

  /** `measure` takes a site, and gives milliseconds. `most` is the goal for our time divided by release 2's. */
  async besideRelease2(what, measure, most) {
    if (!release2) return bench.skip(`${what} against release 2`);
    const { ours, theirs, ratio } = await bench.interleave(
      () => measure(site),
      () => measure(release2),
    );
    bench.report(what, ours, "ms");
    bench.report("  in release 2", theirs, "ms");
    bench.report("  their ratio", ratio, "×", { most });
  },

  skip(what) {
    console.log(`${what}: skipped, because there is no build of that release`);
  },

  /** Prints a figure, and fails the run if it is above `most` or below `least`. */
  report(what, figure, unit, { most = Infinity, least = 0 } = {}) {
    const goal = most < Infinity ? `goal: at most ${most}` : least ? `goal: at least ${least}` : "";
    const missed = !(figure >= least && figure <= most);
    console.log(
      `${what.padEnd(58)}${figure.toFixed(unit === "×" ? 2 : 1).padStart(8)} ${unit.padEnd(4)}${goal}${missed ? "  MISSED" : ""}`,
    );
    if (missed) process.exitCode = 1;
  },
};

for (const name of names) await BENCHMARKS[name](bench);
await browser.close();
for (const server of [site, release1, release2]) if (server) server.close();
