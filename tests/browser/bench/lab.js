// The lab against plain JavaScript, in the same browser.
import { baseline } from "./baseline.js";

const STANDARD = "deck=standard&tie=war&down=0&pickup=stack";

/** From the click until the page holds the result. */
function clickToResult() {
  return new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (!document.querySelector("[data-lab=done]")) return;
      resolve({ millis: performance.now() - start, games: document.querySelector("[data-stat=games]").dataset.value });
    }).observe(document, { subtree: true, attributeFilter: ["data-lab"] });
    document.querySelector("[data-action=run]").click();
  });
}

export async function lab(bench) {
  // The first run on a fresh page, a second after it has opened.
  const afterOpening = (link, measure) =>
    bench.median(() =>
      bench.onPage(`#view=lab&${link}`, (page) => page.waitForTimeout(1000).then(() => measure(page))),
    );
  const ours = (link, games) =>
    afterOpening(link, async (page) => {
      const result = await page.evaluate(clickToResult);
      if (Number(result.games) !== games) throw new Error(`${link} has played ${result.games} games`);
      return result.millis;
    });
  const theirs = (call) => afterOpening("", (page) => page.evaluate(`(${baseline})().${call}.ms`));
  const compare = (what, [base, lab], least) => {
    bench.report(`${what}: baseline`, base, "ms");
    bench.report(`${what}: lab`, lab, "ms");
    bench.report(`${what}: speed-up`, base / lab, "×", { least });
  };

  const census = await theirs("census()");
  compare("Census of 6x2", [census, await ours("games=all", 7_484_400)], 25);
  const larger = await ours("deck=7x2&games=all", 681_080_400);
  bench.report("Census of 7x2: lab", larger, "ms", { most: Math.round(2 * census) });
  for (const games of [400_000, 4_000_000]) {
    const millis = [await theirs(`sample(${games})`), await ours(`${STANDARD}&games=${games}`, games)];
    compare(`${games.toLocaleString("en")} games of 52 cards`, millis, games === 400_000 ? 10 : 0);
  }
}
