// The start of the page, and jumps along a long game.

/** The most that a ratio may be for "no slower". Two runs of one build differ by this much. */
export const NO_SLOWER = 1.1;

/** Runs in the page: the time from a click until the document has `selector`. */
export function clickUntil([button, selector]) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document, { subtree: true, attributes: true, childList: true });
    document.querySelector(button).click();
  });
}

export const pythonIsReady = (page) => page.waitForSelector("[data-python=ready]", { timeout: 60_000 });

/** Notes when the frame with the first hands has been drawn. */
function watchForHands() {
  window.drawnAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("#app[data-ready] [data-card]")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
}

export async function start(bench) {
  const slowDown = async (page) => {
    // A new tab is busy starting its own process for a while.
    await page.waitForTimeout(1000);
    await page.addInitScript(watchForHands);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  };
  const drawnAt = (file, from) => () =>
    bench.onPage(file, (page) => page.evaluate(() => window.drawnAt), { prepare: slowDown, from });
  for (const file of ["index.html", "kibitz.html"]) {
    const what = `First hands of ${file}`;
    await bench.besideRelease2(what, (from) => drawnAt(file, from)(), NO_SLOWER);
    if (!bench.release1) {
      bench.skip(`${what} against release 1`);
      continue;
    }
    const { ours, theirs, ratio } = await bench.interleave(drawnAt(file), drawnAt(file, bench.release1));
    bench.report(`${what}, CPU slowed 4 times`, ours, "ms");
    bench.report(`${what}: release 1`, theirs, "ms");
    bench.report(`${what}: ratio`, ratio, "×", { most: 1.2 });
  }
}

/** The time until the frame after the slowest of some jumps. */
export async function slowestJump(steps) {
  const slider = document.querySelector("[name=step]");
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let slowest = 0;
  for (const step of steps) {
    await drawn();
    const start = performance.now();
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    await drawn();
    if (document.querySelector("#app").dataset.step !== String(step)) throw new Error(`not at step ${step}`);
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

export async function timeline(bench) {
  let megabytes = 0;
  for (const [what, panel] of [
    ["", ""],
    [", with its output open", "&output=1"],
  ]) {
    const jump = async (page) => {
      const millis = await page.evaluate(slowestJump, [564_608, 1, 499_711, 4095, 282_623, 282_622, 0, 564_607]);
      megabytes = Math.max(
        megabytes,
        await page.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength / 1e6),
      );
      return millis;
    };
    const measure = (from) => bench.onPage(`#deck=208x1&pickup=first&seed=3${panel}`, jump, { from });
    bench.report(`Slowest jump in 564,608 turns${what}`, await bench.median(measure), "ms", { most: 100 });
    if (!panel) await bench.besideRelease2("The same jump", measure, NO_SLOWER);
  }
  bench.report("Wasm memory in that game", megabytes, "MB", { most: 50 });
}
