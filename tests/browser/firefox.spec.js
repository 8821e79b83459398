import puppeteer from "puppeteer-core";
import { expect, test } from "./support/kibitz.js";

test("both builds play in Firefox @slow", async ({ site }) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1024, height: 768 });
    for (const [address, action, result] of [
      ["#seed=42&speed=fast", "end", "#app[data-outcome=win-1]"],
      ["kibitz.html#game=old-maid&seed=42&speed=fast", "end", "#app[data-outcome=loser-0]"],
      ["#view=deck&seed=42", "pop", '[data-pile=deck] [data-card="QS"]:last-child'],
      ["#view=check", "sample-output", "[data-mistake=tie-to-second]"],
      ["#view=lab&games=all", "run", '[data-lab=done] [data-stat=draws][data-value="1304482"]'],
      ["kibitz.html#view=lab&seed=42&games=1000", "run", '[data-lab=done] [data-stat=draws][data-value="154"]'],
    ]) {
      await page.goto("about:blank");
      await page.goto(site.url + address);
      await page.waitForSelector("#app[data-ready]");
      await page.click(`[data-action=${action}]`);
      await page.waitForSelector(result);
      expect(await page.$eval("html", (root) => [root.scrollWidth, root.scrollHeight])).toEqual([1024, 768]);
    }
  } finally {
    await firefox.close();
  }
});
