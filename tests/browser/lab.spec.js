import { readFileSync } from "node:fs";
import { expect, test } from "./support/kibitz.js";
import { DIST } from "./support/server.js";

const inState = (page, state) => expect(page.locator("[data-lab]")).toHaveAttribute("data-lab", state);

const stats = (page) =>
  page
    .locator("[data-stat]")
    .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.stat, Number(dataset.value)])));

async function run(kibitz) {
  await kibitz.press("run");
  await inState(kibitz.page, "done");
  return stats(kibitz.page);
}

test("the census of the classroom deck, and its longest game on the table", async ({ kibitz, page }) => {
  await kibitz.open();
  await kibitz.press("show", "lab");
  await page.getByLabel("Every possible deal 7,484,400 deals").check();
  expect(await run(kibitz)).toEqual({
    games: 7_484_400,
    "wins-0": 3_089_959,
    "wins-1": 3_089_959,
    "losses-0": 3_089_959,
    "losses-1": 3_089_959,
    draws: 1_304_482,
    endless: 0,
    unfinished: 0,
    median: 14,
    mean: expect.closeTo(115_465_692 / 7_484_400, 8),
    longest: 70,
  });
  await expect(page.getByRole("row", { name: "70–71" })).toBeAttached();
  await page.getByRole("link", { name: "Watch the longest" }).click();
  await kibitz.press("skip");
  await kibitz.atStep(70);
  await page.goBack();
  expect((await stats(page)).longest).toBe(70);
});

test("a seed gives the same figures with one worker, five, or none @slow", async ({ kibitz, page, site, errors }) => {
  const link = "view=lab&deck=standard&tie=war&seed=3&games=30000";
  const withCores = async (cores, address) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      cores,
    );
    await page.goto("about:blank");
    await page.goto(`${address}#${link}`);
    await expect.poll(() => page.workers().length).toBe(address.includes("csp") ? 0 : cores);
    return run(kibitz);
  };
  const figures = await withCores(1, site.url);
  expect(figures.games).toBe(30_000);
  expect(await withCores(5, new URL("kibitz.html", DIST).href)).toEqual(figures);
  expect(await withCores(2, `${site.url}?csp=worker-src 'none'`)).toEqual(figures);
  for (const error of errors.splice(0)) expect(error).toContain("Content Security Policy");
});

for (const [where, query] of [
  ["in workers", ""],
  ["on the page", "?csp=worker-src 'none'"],
]) {
  test(`games at the turn limit fill in live and can be stopped, ${where}`, async ({ kibitz, page, errors }) => {
    await kibitz.open("view=lab&deck=69x3&tie=war&pickup=loser&seed=1&games=1000000000", query);
    await kibitz.press("run");
    await expect.poll(async () => (await stats(page)).unfinished).toBeGreaterThan(0);
    await kibitz.press("stop");
    await inState(page, "stopped");
    await kibitz.field("deck").fill("3x1");
    await kibitz.field("games").fill("1 000");
    await kibitz.field("games").press("Enter");
    await inState(page, "done");
    expect(await stats(page)).toMatchObject({ games: 1000, unfinished: 0 });
    await expect(page.locator(".previous")).toContainText("69x3");
    for (const error of errors.splice(0)) expect(error).toContain("Content Security Policy");
  });
}

test("a census that cannot be taken offers a sample, which downloads as CSV", async ({ kibitz, page }) => {
  await kibitz.open("view=lab&game=old-maid&seed=42&games=1000");
  await kibitz.field("census").check();
  await kibitz.press("run");
  await expect(page.getByRole("alert").filter({ hasText: "shuffles during play" })).toBeVisible();
  await kibitz.press("run-sample");
  await inState(page, "done");
  expect(await stats(page)).toMatchObject({ "losses-0": 404, "losses-1": 232, "losses-2": 364 });
  const download = page.waitForEvent("download");
  await kibitz.press("download", "csv");
  expect(readFileSync(await (await download).path(), "utf8")).toContain(",done,losses-1,,232,0.232000000,");
});

test("a worker that dies without a word is an error, and the run still ends", async ({ kibitz, page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        window.lastWorker = this;
        this.addEventListener("message", () => Object.assign(this, { isReady: true }));
      }
    };
  });
  await kibitz.open("view=lab&seed=42&games=1000");
  await page.waitForFunction(() => window.lastWorker?.isReady);
  await page.evaluate(() => window.lastWorker.terminate());
  expect(await run(kibitz)).toMatchObject({ games: 1000, draws: 154 });
  await expect(kibitz.alert).toContainText("stopped answering");
});
