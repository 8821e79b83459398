import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { SIZES } from "./support/sizes.js";

const scrolling = (all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).map((one) => one.className);

for (const [width, height, link, file] of [
  [1920, 1080, "theme=projector&lang=sl", "index.html"],
  [1024, 768, "theme=projector&lang=tr", "index.html"],
  [1024, 768, "theme=projector&lang=en", "kibitz.html"],
  [360, 740, "lang=sl", "index.html"],
]) {
  test(`Page Down gives both lessons at ${width}×${height} from ${file} @slow`, async ({ kibitz, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const inBar = [".lesson-bar .words", "[data-action=lesson-next]", "[data-action=lesson-back]"];
    const onScreen = [
      ".deck-stage:not(:has(.python)) [data-class] h2",
      "[data-visit] h2",
      "[data-called]",
      ".story",
      "[data-card]",
      ".card-numbers",
      ".call-bar button",
    ];
    // Part 4 of the lesson on classes prints all 52 cards, and its words speak only of their form.
    const transcript = "#app:not([data-part='4']) [data-transcript] [aria-current]";
    onScreen.push("#deck [data-listing] > :not([data-folded])", transcript);
    const shown = (selector) => `${selector}:not([hidden], [hidden] *)`;
    const wanted = { inSight: width > 1000 ? [...inBar, ...onScreen.map(shown)] : inBar };
    for (const lesson of ["war", "classes"]) {
      await kibitz.open(`lesson=${lesson}&${link}`, file);
      const barHeights = new Set();
      for (let press = 0; ; press++) {
        const busy = page.locator("[data-python=loading], [data-python=busy], [data-lab=running]");
        await expect(busy).toHaveCount(0, { timeout: 60_000 });
        const { part, lessonOver } = await kibitz.app.evaluate((app) => ({ ...app.dataset }));
        const place = `${lesson}, part ${part}, press ${press}`;
        expect.soft(await page.evaluate(layoutFaults, wanted), place).toEqual({});
        if (width > 1000) {
          const parts = page.locator(
            ".table, .piles, .class-box, .class-columns > div, .answer, .question, .judged, .result",
          );
          expect.soft(await parts.evaluateAll(scrolling), place).toEqual([]);
        }
        barHeights.add((await page.locator(".lesson-bar").boundingBox()).height);
        if (lessonOver) break;
        await page.keyboard.press("PageDown");
      }
      expect.soft(barHeights.size, `the heights of the bar in ${lesson}`).toBe(1);
    }
  });
}

test("a newcomer finds a lesson, tries something, reloads, and prints its notes", async ({ kibitz, page }) => {
  await kibitz.open();
  const buttons = await page.locator(".buttons").boundingBox();
  await page.locator(".welcome [data-value=lessons]").click();
  await kibitz.press("lesson", "war");
  await page.keyboard.press("PageDown");
  await expect(page.locator("[data-question]")).toContainText("6 against 2");
  await kibitz.press("deal");
  await page.keyboard.press("PageDown");
  await kibitz.atAddress("lesson=war&part=1&press=1");
  await page.reload();
  await expect(page.locator("[data-question]")).toContainText("6 against 2");

  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Answer: Nobody: equal cards")).toBeVisible();
  await expect(page.locator(".table")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await kibitz.press("leave-lesson");
  await expect(page.locator(".welcome")).toHaveCount(0);
  expect(await page.locator(".buttons").boundingBox()).toEqual(buttons);
});

test("the welcome line keeps clear of the tabs", async ({ kibitz, page }) => {
  await kibitz.open("lang=tr");
  for (const { width, height } of SIZES.filter(({ height }) => height >= 420)) {
    await page.setViewportSize({ width, height });
    const tab = await page.locator("nav [aria-current]").boundingBox();
    const words = await page.locator(".welcome p").boundingBox();
    expect.soft(words.y, `${width}×${height}`).toBeGreaterThanOrEqual(tab.y + tab.height);
  }
});

test("a lesson shows War's cards as numbers, and no label that answers its question", async ({ kibitz, page }) => {
  await kibitz.open("lesson=war");
  await expect(page.locator("[data-card]:visible")).toHaveCount(12);
  await expect(page.locator("[data-card] svg:visible")).toHaveCount(0);
  await kibitz.open("lesson=classes&part=11&press=2");
  const label = () => page.locator("[data-below]").evaluate((card) => getComputedStyle(card, "::after").visibility);
  expect(await label()).toBe("hidden");
  await kibitz.press("step");
  expect(await label()).toBe("visible");
});

test("in a small frame nothing lies over the answers to a lesson's question", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 360, height: 520 });
  await kibitz.open("lesson=war&part=2&press=1&embed=1");
  await page.locator("[data-action=guess]").last().click({ timeout: 5_000 });
  await expect(page.locator("[data-question]")).toHaveCount(0);
  await expect(page.locator(".full-page")).toBeInViewport({ ratio: 1 });
});
