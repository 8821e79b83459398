// The class report, beside release 2. Each figure is from one run, since a run takes minutes.
import { casesIn } from "../support/programs.js";
import { browserMemory } from "./memory.js";
import { pythonIsReady } from "./page.js";

const LINK = "#view=program&task=round";

/** Right and wrong programs for one round, no two with the same text. */
function mixed(count) {
  const cases = casesIn("programs").filter(({ task }) => task === "round");
  return Array.from({ length: count }, (_, place) => `${cases[place % cases.length].source}\n# ${place}\n`);
}

/** Runs in the page: opens the programs, and gives the time until the document has `selector`. */
export function openUntil([sources, selector]) {
  const data = new DataTransfer();
  for (const [place, text] of sources.entries()) data.items.add(new File([text], `${place}.py`));
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document, { subtree: true, attributes: true, childList: true });
    const picker = document.querySelector("input[name=program]");
    picker.files = data.files;
    picker.dispatchEvent(new Event("change"));
  });
}

/** Runs in the page: notes when the first verdict comes, and the longest time for which the page takes no input after that. */
function watchReport() {
  const watched = { firstRows: 0, longestPause: 0 };
  let [start, last] = [0, 0];
  addEventListener("change", () => (start = performance.now()), true);
  setInterval(() => {
    const now = performance.now();
    if (watched.firstRows) watched.longestPause = Math.max(watched.longestPause, now - last);
    else if (document.querySelector("[data-submission][data-status]")) watched.firstRows = now - start;
    last = now;
  }, 10);
  window.watched = watched;
}

/** The milliseconds, and the peak of the browser's memory. */
function measure(bench, count, from) {
  const run = async (page) => {
    await pythonIsReady(page);
    let megabytes = 0;
    const sample = async () => {
      megabytes = Math.max(await browserMemory(page), megabytes);
    };
    const sampling = setInterval(sample, 1000);
    await page.evaluate(watchReport);
    const millis = await page.evaluate(openUntil, [mixed(count), "[data-report=done]"]);
    clearInterval(sampling);
    await sample();
    return { millis, megabytes, ...(await page.evaluate(() => window.watched)) };
  };
  return bench.onPage(LINK, run, { from });
}

export async function report(bench) {
  const [hundred, thousand] = [await measure(bench, 100), await measure(bench, 1000)];
  bench.report("A report of 100 mixed programs", hundred.millis / 1000, "s");
  bench.report("A report of 1,000", thousand.millis / 1000, "s");
  bench.report("  their ratio", thousand.millis / hundred.millis, "×", { most: 10 });
  bench.report("The first verdict among 100", hundred.firstRows / 1000, "s", { most: 2 });
  bench.report("Among 1,000", thousand.firstRows / 1000, "s", { most: 2 });
  bench.report("The page's longest pause while 1,000 are tested", thousand.longestPause, "ms", { most: 500 });
  bench.report("The browser's resident memory for 100", hundred.megabytes, "MB");
  bench.report("For 1,000", thousand.megabytes, "MB");
  bench.report("  their ratio", thousand.megabytes / hundred.megabytes, "×", { most: 1.1 });

  if (!bench.release2) return bench.skip("The report against release 2");
  const before = await measure(bench, 100, bench.release2);
  bench.report("A report of 100 in release 2", before.millis / 1000, "s");
  bench.report("  speed-up", before.millis / hundred.millis, "×", { least: 3 });
  bench.report("Its memory", before.megabytes, "MB");
  bench.report("  ours divided by that", hundred.megabytes / before.megabytes, "×", { most: 1.5 });
}
