import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { linkTo, program } from "./support/programs.js";
import { LANGUAGES, SIZES } from "./support/sizes.js";

const [, , PHONE, SIDEWAYS] = SIZES;
const SMALL = SIZES.filter(({ width }) => width < 780);

/** How many lines of its own text an element has room for. */
const lines = (element) => element.clientHeight / parseFloat(getComputedStyle(element).lineHeight);

/** Where the browser has drawn these words. Only Chromium's own protocol tells that of a pseudo-element. */
async function placesOf(page, words) {
  const session = await page.context().newCDPSession(page);
  const { documents, strings } = await session.send("DOMSnapshot.captureSnapshot", { computedStyles: [] });
  await session.detach();
  const { text, bounds } = documents[0].layout;
  const found = bounds.filter((_, place) => words.some((one) => strings[text[place]]?.includes(one)));
  return found.map(([left, , width]) => ({ left, right: left + width }));
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("a phone's buttons are at least 36 px high", async ({ kibitz, page }) => {
  // A printed line and a link inside a sentence are as high as their text.
  const controls = page.locator(":is(button, select, label.quiet):not(.printout *, p *, .exit):visible");
  const low = (all) => all.filter((one) => one.offsetHeight < 36).map((one) => one.outerHTML);
  await kibitz.open();
  for (const size of [PHONE, SIDEWAYS]) {
    await page.setViewportSize(size);
    for (const link of [
      "seed=1&code=1&output=1&predict=1",
      "lesson=war&part=2&press=1",
      "view=deck&calls=hand:a,deal:0:5:1",
      "view=check",
      "view=lab",
      "view=program",
    ]) {
      await kibitz.go(link);
      expect.soft(await controls.evaluateAll(low), `${link} at ${size.width}`).toEqual([]);
    }
  }
});

test("a card's numbers can be read on a phone", async ({ kibitz, page }) => {
  await page.setViewportSize(PHONE);
  await kibitz.open("view=deck&calls=card:JD");
  const sizes = await page
    .locator(".card-numbers :is(p, small, code)")
    .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
  expect(sizes.length).toBeGreaterThan(30);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});

test("the table's edge cuts no note of a card", async ({ kibitz, page }) => {
  await page.setViewportSize(PHONE);
  for (const names of ["A,B", "A,B,C", "A,B,C,D,E,F,G,H"]) {
    await kibitz.open(`game=old-maid&seed=42&speed=instant&names=${names}`);
    const table = await page.locator(".table").boundingBox();
    for (let step = 0; step < 12; step++) {
      const notes = await placesOf(page, ["taken next", "has no pair"]);
      expect(notes.length).toBe(
        (await page.locator("[data-above]").count()) + (await page.locator("[data-below]").count()),
      );
      const cut = notes.filter(({ left, right }) => left < table.x || right > table.x + table.width);
      expect.soft(cut, `${names} at step ${step}`).toEqual([]);
      await page.keyboard.press("ArrowRight");
    }
  }
});

test("the discards keep their name beside a panel", async ({ kibitz, page }) => {
  await kibitz.open();
  for (const size of SMALL) {
    await page.setViewportSize(size);
    await kibitz.go(`seed=1&step=3&output=1&${size.link}&names=A,${size.width}x${size.height}`);
    await expect.soft(page.getByText("Discarded", { exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test("the menu closes when a seat is chosen in it", async ({ kibitz, page }) => {
  await page.setViewportSize(PHONE);
  await kibitz.open("game=old-maid&seed=42");
  await page.locator(".more").click();
  await kibitz.field("seat").selectOption("0");
  await expect(page.locator(".own-seat")).toBeVisible();
  await expect(page.locator("#more")).toBeHidden();
});

test("a small lab scrolls as one page, with Run in sight all the way", async ({ kibitz, page }) => {
  const scrolling = (all) =>
    all.filter((one) => getComputedStyle(one).overflowY === "auto" && one.scrollHeight > one.clientHeight);
  await kibitz.open("view=lab&deck=standard&tie=war&games=200");
  await kibitz.press("run");
  await expect(page.locator(".chart figure")).toBeVisible();
  for (const size of SMALL) {
    await page.setViewportSize(size);
    expect.soft(await page.locator("#lab *").evaluateAll(scrolling)).toEqual([]);
    for (const part of [".question :is(select, input):not([hidden] *)", "[data-value=csv]"]) {
      await page.locator(part).first().scrollIntoViewIfNeeded();
      expect.soft(await page.evaluate(layoutFaults, { inSight: [part, "[data-action=run]"] })).toEqual({});
    }
  }
});

test("a snippet's frame is no taller than a phone held sideways", async ({ kibitz, page }) => {
  await kibitz.open("seed=1");
  await kibitz.press("open", "share");
  const snippet = await page.locator("#share-snippet").inputValue();
  await page.setViewportSize(SIDEWAYS);
  await page.goto("about:blank");
  await page.setContent(snippet);
  expect((await page.locator("iframe").boundingBox()).height).toBe(SIDEWAYS.height);
});

test("Printed has three lines or more, and Moodle's frame keeps a usable editor", async ({ kibitz, page }) => {
  test.slow();
  await kibitz.open(linkTo(program("round-tie-to-second"), "seed=1&step=end"));
  await expect(page.locator("[data-trace]")).toBeVisible({ timeout: 60_000 });
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const least = size.height >= 740 ? 4 : 3;
    expect.soft(await page.locator(".paper").evaluate(lines), `${size.width}`).toBeGreaterThanOrEqual(least);
  }
  for (const language of LANGUAGES) {
    await kibitz.go(linkTo(program("round-tie-to-second"), `seed=1&embed=1&lang=${language}`));
    await kibitz.press("test");
    await expect(page.locator("[data-result]")).toBeVisible();
    // The frame is 720 px high where the page may make it as high as it wants.
    for (const height of [500, 720]) {
      await page.setViewportSize({ width: 714, height });
      expect.soft(await page.locator(".cm-scroller").evaluate(lines)).toBeGreaterThan(height / 33);
      expect.soft(await page.evaluate(layoutFaults, { inSight: [".judged h2", ".actions button"] })).toEqual({});
    }
  }
});
