import { expect, test } from "./support/kibitz.js";

const SCREENS = [
  { width: 1920, height: 1080, link: "theme=projector" },
  { width: 1024, height: 768, link: "lang=sl" },
  { width: 1024, height: 768, link: "lang=tr&theme=projector" },
  { width: 800, height: 520, link: "embed=1" },
  { width: 800, height: 520, link: "embed=1&lang=tr" },
  { width: 360, height: 740, link: "lang=tr", mayScroll: true },
];
const GAMES = [
  "seed=1",
  "hands=1,1,2,5,2,5,7/3,3,4,6,4,7,6",
  "deck=13x2&seed=1",
  "deck=standard&tie=war&down=3&pickup=stack&seed=10",
  "game=old-maid&seed=42",
  "game=old-maid&seed=1&names=Ayşe,Mehmet",
  "game=old-maid&seed=2&names=A,B,C,Maximiliana%20Wolkenstein",
];

/** Plays the game through, and lists what is wrong with the layout at any step. */
function faultsOfEveryStep(mayScroll) {
  const [root, app, table, story] = ["html", "#app", ".table", ".story"].map((name) => document.querySelector(name));
  const buttons = () =>
    JSON.stringify(
      [...document.querySelectorAll(".buttons button, .timeline button")].map((button) =>
        button.getBoundingClientRect(),
      ),
    );
  const atStart = buttons();
  const faults = {};
  for (let over = false; !over; document.querySelector("[data-action=step]").click()) {
    over = "outcome" in app.dataset;
    const found = {
      "the page scrolls sideways": root.scrollWidth > root.clientWidth,
      "the page scrolls": !mayScroll && root.scrollHeight > root.clientHeight,
      "the table scrolls": !mayScroll && table.scrollHeight > table.clientHeight + 1,
      "a card is cut off": [...table.querySelectorAll(".card")].some(
        (card) => card.getBoundingClientRect().right > table.getBoundingClientRect().right,
      ),
      "the sentence is cut off": story.scrollHeight > story.clientHeight + 3,
      "the buttons have moved": buttons() !== atStart,
    };
    for (const fault in found) if (found[fault]) faults[fault] ??= app.dataset.step;
  }
  return faults;
}

for (const { width, height, link, mayScroll } of SCREENS) {
  test(`every step fits ${width}×${height} with ${link}`, async ({ kibitz, page }) => {
    await page.setViewportSize({ width, height });
    for (const game of GAMES) {
      await kibitz.open(`${game}&${link}&speed=instant`);
      expect.soft(await page.evaluate(faultsOfEveryStep, mayScroll), game).toEqual({});
    }
  });
}

test("the largest games never scroll the page", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const game of ["deck=208x1&seed=1", "game=old-maid&seed=3&names=a,b,c,d,e,f,g,h"]) {
    for (const step of [0, "end"]) {
      await kibitz.open(`${game}&step=${step}`);
      expect(await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([1024, 768]);
    }
  }
});

test("a projector's ranks and sentence can be read from the back row", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const smallest = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))));
  for (const step of [0, 13, "end"]) {
    await kibitz.open(`seed=1&theme=projector&step=${step}`);
    expect(await smallest("[data-card] b")).toBeGreaterThanOrEqual(64);
    expect(await smallest(".sentence")).toBeGreaterThanOrEqual(32);
  }
});

for (const [width, height, promise] of [
  [1920, 1080, "fit a projector"],
  [360, 740, "never scroll a phone sideways"],
]) {
  test(`the other views ${promise}`, async ({ kibitz, page }) => {
    await page.setViewportSize({ width, height });
    for (const [link, ...presses] of [
      ["view=deck&seed=1&calls=shuffle:0,hand:a,deal:0:5:1&code=1"],
      ["game=old-maid&seed=1&step=3&code=1"],
      ["view=check", "sample-output"],
      ["view=lab&deck=standard&tie=war&games=500", "run", "another-sample"],
    ]) {
      await kibitz.open(`${link}&theme=projector&lang=tr`);
      for (const press of presses) await kibitz.press(press);
      await expect(page.locator("[data-lab=running]")).toHaveCount(0);
      const [wide, tall] = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
      expect.soft([wide, width === 360 ? height : tall], link).toEqual([width, height]);
      const main = await page.locator(".table, .evidence, .answer").boundingBox();
      expect.soft(main.height, link).toBeGreaterThan(300);
    }
  });
}
