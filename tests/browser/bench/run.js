// Measures the release build against its goals. docs/performance.md has the method.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/server.js";
import { check } from "./check.js";
import { lab } from "./lab.js";
import { start, timeline } from "./page.js";

const BENCHMARKS = { start, timeline, check, lab };
const RUNS = 7;

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}; medians of ${RUNS}\n`);

const bench = {
  pages: site.pages,

  /** Runs `measure` on a fresh page, which `prepare` may set up before it loads `address`. */
  async onPage(address, measure, prepare = () => {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await prepare(page);
    await page.goto(site.url + address);
    await page.waitForSelector("#app[data-ready]");
    return measure(page).finally(() => page.close());
  },

  async median(measure) {
    const results = [];
    for (let run = 0; run < RUNS; run++) results.push(await measure());
    return results.sort((a, b) => a - b)[RUNS >> 1];
  },

  /** Prints a figure, and fails the run if it is above `most` or below `least`. */
  report(what, figure, unit, { most = Infinity, least = 0 } = {}) {
    const goal = most < Infinity ? `goal: at most ${most}` : least ? `goal: at least ${least}` : "";
    const missed = !(figure >= least && figure <= most);
    console.log(
      `${what.padEnd(58)}${figure.toFixed(1).padStart(8)} ${unit.padEnd(4)}${goal}${missed ? "  MISSED" : ""}`,
    );
    if (missed) process.exitCode = 1;
  },
};

for (const name of names) await BENCHMARKS[name](bench);
await browser.close();
site.close();
