// The lab against plain JavaScript and against release 1, in the same browser.
import { deepStrictEqual, strictEqual } from "node:assert";
import { baseline } from "./baseline.js";
import { NO_SLOWER } from "./page.js";

/** The time from the click until the page holds the result, and the figures of that result. */
function clickToResult() {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (!document.querySelector("[data-lab=done]")) return;
      const millis = performance.now() - start;
      const stats = Array.from(document.querySelectorAll("[data-stat]"), ({ dataset }) => [
        dataset.stat,
        Number(dataset.value),
      ]);
      resolve({ millis, figures: Object.fromEntries(stats) });
    }).observe(document, { subtree: true, attributeFilter: ["data-lab"] });
    document.querySelector("[data-action=run]").click();
  });
}

export async function lab(bench) {
  /** Evaluates `script` on a fresh page, a second after the lab has opened. */
  const afterOpening = (link, script, from) =>
    bench.onPage(`#view=lab&${link}`, (page) => page.waitForTimeout(1000).then(() => page.evaluate(script)), { from });

  /** Gives a function that times a first run on a site. All its runs must have the same figures. */
  function timer(link, games) {
    let expected;
    return async (from) => {
      const { millis, figures } = await afterOpening(link, clickToResult, from);
      strictEqual(figures.games, games, `${link} has played ${figures.games} games`);
      expected ??= figures;
      deepStrictEqual(figures, expected);
      return millis;
    };
  }

  async function compare(what, ours, rival, theirs, least) {
    const times = await bench.interleave(ours, theirs);
    bench.report(`${what}: ${rival}`, times.theirs, "ms");
    bench.report(`${what}: lab`, times.ours, "ms");
    bench.report(`${what}: speed-up`, 1 / times.ratio, "×", { least });
    return times;
  }

  async function againstBaseline(what, time, call, least) {
    // This run only sets the figures that the later ones must match.
    if (bench.release1) await time(bench.release1);
    return compare(what, time, "baseline", () => afterOpening("", `(${baseline})().${call}.ms`), least);
  }

  async function againstRelease1(what, time, least) {
    if (bench.release1) return compare(what, time, "release 1", () => time(bench.release1), least);
    bench.report(`${what}: lab`, await bench.median(time), "ms");
    bench.skip(`${what} against release 1`);
  }

  const sample = (link, games) => timer(`${link}&seed=1&games=${games}`, games);
  await againstRelease1("100,000 games of Old Maid", sample("game=old-maid", 100_000), 3);
  await againstRelease1("50,000 games of shuffled War", sample("deck=standard&tie=war&pickup=shuffle", 50_000), 3);

  await bench.besideRelease2("100,000 games of Old Maid", sample("game=old-maid", 100_000), NO_SLOWER);

  const census = await againstBaseline("Census of 6x2", timer("games=all", 7_484_400), "census()", 40);
  const larger = await bench.median(timer("deck=7x2&games=all", 681_080_400));
  bench.report("Census of 7x2: lab", larger, "ms", { most: Math.round(2 * census.theirs) });

  const stack = sample("deck=standard&tie=war&down=0&pickup=stack", 400_000);
  await againstBaseline("400,000 games of 52 cards", stack, "sample(400000)", 15);
}
