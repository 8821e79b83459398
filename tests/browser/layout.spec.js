import AxeBuilder from "@axe-core/playwright";
import { FONTS, useFont } from "./support/fonts.js";
import { expect, Kibitz, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { LANGUAGES, SIZES } from "./support/sizes.js";

const EIGHT = "game=old-maid&seed=3&names=Ana,Bor,Cene,Maximiliana,Eva,Filip,Gal,Hana";

const ALWAYS = [".buttons button", "[data-action=back]", "[data-action=step]", ".own-hands", ".band"];
const EVERY_HAND = { inSight: [...ALWAYS, ".player h2", "[data-card]"] };
const TWO_WHO_ACT = { inSight: [...ALWAYS, "[data-acts] :is(h2, [data-card])"], tableMayScroll: true };
/** A link, and what is asked of each of its steps. */
const GAMES = [
  ["seed=1", EVERY_HAND],
  ["hands=1,1,2,5,2,5,7/3,3,4,6,4,7,6", EVERY_HAND],
  ["hands=1,0,2,0,9/1,0,2,0,4&tie=war&names=Maximiliana,Wolkenstein", EVERY_HAND],
  ["deck=standard&tie=war&down=3&pickup=stack&seed=10", EVERY_HAND],
  ["seed=1&code=1&output=1", { ...EVERY_HAND, inPart: ["[data-listing]", ".printout"] }],
  ["game=old-maid&seed=42", EVERY_HAND],
  ["game=old-maid&seed=42&output=1", EVERY_HAND],
  [EIGHT, EVERY_HAND],
  [`${EIGHT}&output=1`, TWO_WHO_ACT],
];
const MORE_GAMES = [
  ["deck=13x2&seed=1", EVERY_HAND],
  ["hands=1,0,0,0,2,0,0,0,3,0,0,0,9/1,0,0,0,2,0,0,0,3,0,0,0,4&tie=war&down=3", EVERY_HAND],
  ["deck=standard&tie=war&seed=0&step=236", EVERY_HAND],
  ["seed=1&code=1&method=rounds&predict=1", { ...EVERY_HAND, inPart: ["[data-listing]"] }],
  ["game=old-maid&seed=1&names=Ayşe,Mehmet", EVERY_HAND],
  ["game=old-maid&seed=2&names=A,B,C,Maximiliana%20Wolkenstein", EVERY_HAND],
  ["game=old-maid&seed=2&names=A,B,C,D&code=1", EVERY_HAND],
  ["game=old-maid&seed=5&names=Muhammed%20Emin,Magdalena,Bartholomew", EVERY_HAND],
];
/**
 * Each size plays all games to the last step once: in one language, and in the wider font.
 * Its other tests look at this many steps of each game, and at the end.
 */
const FIRST_STEPS = 14;

/** A link, the buttons to press there, and what is in sight after them. */
const OTHER_SCREENS = [
  [
    "view=deck&seed=1&calls=hand:a,deal:0:5:1&code=1",
    ["shuffle", "pop"],
    {
      inSight: ["[data-action=shuffle]", "[data-action=sort]", "[data-action=pop]", "[data-action=undo]", ".story"],
      inPart: [".seat[aria-current] .card", "[data-transcript] [aria-current]", "[data-listing] [aria-current]"],
    },
  ],
  [
    "view=check",
    ["sample-output"],
    { inSight: ["[data-action=check]", ".status"], inPart: [".summary h2", ".editor"] },
  ],
  [
    "view=lab&deck=standard&tie=war&games=200",
    ["run"],
    { inSight: ["[data-action=run]"], inPart: [".summary h2", ".question select"] },
  ],
];

for (const [place, { width, height, link }] of SIZES.entries()) {
  for (const [turn, language] of LANGUAGES.entries()) {
    for (const [number, font] of Object.keys(FONTS).entries()) {
      const walksAll = turn === place % LANGUAGES.length && font === "DejaVu";
      const [games, play] = walksAll ? [[...GAMES, ...MORE_GAMES], Infinity] : [GAMES, FIRST_STEPS];
      // The quick run takes the fonts by turns, and the full run takes both.
      const tag = (place + turn) % 2 === number ? [] : ["@slow"];
      test(`every screen fits ${width}×${height} in ${language}, in ${font}`, { tag }, async ({
        kibitz,
        page,
        site,
      }) => {
        await page.setViewportSize({ width, height });
        test.slow();
        await page.emulateMedia({ reducedMotion: "reduce" });
        await kibitz.open(link);
        await useFont(page, site, font);
        for (const [game, wanted] of games) {
          await kibitz.go(`${game}&${link}&lang=${language}&speed=instant`);
          expect.soft(await page.evaluate(layoutFaults, { ...wanted, play }), game).toEqual({});
        }
        for (const [screen, presses, wanted] of OTHER_SCREENS) {
          await kibitz.go(`${screen}&${link}&lang=${language}`);
          for (const press of presses) await kibitz.press(press);
          await expect(page.locator("[data-lab=running]")).toHaveCount(0);
          expect.soft(await page.evaluate(layoutFaults, wanted), screen).toEqual({});
        }
      });
    }
  }
}

test("the largest games never scroll the page, or the sentence out of sight", async ({ kibitz, page }) => {
  for (const game of ["deck=208x1&seed=1", "deck=208x1&seed=1&step=end", EIGHT, `${EIGHT}&step=end`]) {
    await kibitz.open(game);
    for (const { width, height } of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults, { inSight: ALWAYS }), `${game} at ${width}`).toEqual({});
    }
  }
});

test("the other views keep their room on a projector and on a phone", async ({ kibitz, page }) => {
  for (const [link, ...presses] of [
    ["view=deck&seed=1&calls=shuffle:0,hand:a,deal:0:5:1&code=1"],
    ["game=old-maid&seed=1&step=3&code=1"],
    ["view=check", "sample-output"],
    ["view=lab&deck=standard&tie=war&games=500", "run", "another-sample"],
  ]) {
    await kibitz.open(`${link}&theme=projector&lang=tr`);
    for (const press of presses) await kibitz.press(press);
    await expect(page.locator("[data-lab=running]")).toHaveCount(0);
    for (const { width, height } of [SIZES[0], SIZES[2]]) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults, {}), link).toEqual({});
      const main = await page.locator(".table, .evidence, .answer").boundingBox();
      expect.soft(main.height, link).toBeGreaterThan(300);
    }
  }
});

test("a projector's ranks, sentences and code can be read from the back row", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const smallest = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => Math.min(...all.map((one) => parseFloat(getComputedStyle(one).fontSize))));
  for (const game of ["seed=1", "seed=1&code=1", "game=old-maid&seed=42"]) {
    for (const step of [0, 13, "end"]) {
      await kibitz.open(`${game}&theme=projector&step=${step}`);
      expect.soft(await smallest("[data-card] b"), `${game} ${step}`).toBeGreaterThanOrEqual(64);
      expect.soft(await smallest(".sentence"), `${game} ${step}`).toBeGreaterThanOrEqual(32);
      expect.soft(await smallest(".list, [data-listing], .variables"), game).toBeGreaterThanOrEqual(28);
    }
  }
});

test("code never breaks inside a name", async ({ kibitz, page }) => {
  const brokenNames = (listing) => {
    const texts = document.createTreeWalker(listing, NodeFilter.SHOW_TEXT);
    const broken = [];
    while (texts.nextNode()) {
      for (const name of texts.currentNode.textContent.matchAll(/\w+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, name.index);
        range.setEnd(texts.currentNode, name.index + name[0].length);
        if (range.getClientRects().length > 1) broken.push(name[0]);
      }
    }
    return broken;
  };
  for (const link of ["method=rounds", "tie=war", "game=old-maid", "view=deck"]) {
    await kibitz.open(`${link}&code=1&theme=projector`);
    for (const { width, height } of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.locator("[data-listing]").evaluate(brokenNames), `${link} at ${width}`).toEqual([]);
    }
  }
});

test("on a phone the quieter controls are a click away, and Output has room", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await kibitz.open("seed=1&step=5&lang=tr");
  await page.locator(".more").click();
  expect(
    await page.evaluate(layoutFaults, { inSight: ["#more :is(button, select, input):not([hidden], [hidden] *)"] }),
  ).toEqual({});
  const axe = new AxeBuilder({ page }).options({ rules: { "target-size": { enabled: true } } }).setLegacyMode();
  expect((await axe.analyze()).violations).toEqual([]);
  await kibitz.press("output");
  await expect(page.locator("#more")).toBeHidden();
  const lines = (panel) => panel.clientHeight / parseFloat(getComputedStyle(panel).lineHeight);
  expect(await page.locator(".printout").evaluate(lines)).toBeGreaterThan(15);
  await page.locator(".more").click();
  await kibitz.press("code");
  expect(await page.locator("[data-listing]").evaluate(lines)).toBeGreaterThan(8);
  await page.locator(".more").click();
  await kibitz.press("open", "rules");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("at 1280 px the controls keep to their two rows, and names are whole", async ({ kibitz, page }) => {
  const rows = (all) =>
    new Set(all.map((one) => one.getBoundingClientRect()).map(({ top, bottom }) => Math.round((top + bottom) / 20)))
      .size;
  const cut = (all) => all.filter((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight);
  for (const language of LANGUAGES) {
    for (const game of ["war&tie=war", "old-maid"]) {
      await kibitz.open(`game=${game}&seed=131502&step=3&names=Maximiliana,Wolkenstein&lang=${language}`);
      expect.soft(await page.locator(".controls button:visible").evaluateAll(rows)).toBe(2);
      expect.soft(await page.locator(".player h2, .laid .name").evaluateAll(cut), game).toEqual([]);
    }
  }
});

test("hearts and diamonds are red in the end banner", async ({ kibitz, page }) => {
  await kibitz.open("game=old-maid&seed=42&step=end");
  const colour = await page.locator(".laid.first .card.red").evaluate((card) => getComputedStyle(card).color);
  const [red, green] = colour.match(/\d+/g).map(Number);
  expect(red).toBeGreaterThan(green * 2);
});

test("a lesson's cards have no suit, and so no colour, in the end banner", async ({ kibitz, page }) => {
  const colours = (cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size;
  await kibitz.open("hands=5/5&step=end");
  expect(await page.locator(".laid .card").evaluateAll(colours)).toBe(2);
  await kibitz.app.evaluate((app) => app.setAttribute("data-lesson", "war"));
  expect(await page.locator(".laid .card").evaluateAll(colours)).toBe(1);
});

test("a message moves nothing in a dialog", async ({ kibitz, page }) => {
  const places = () =>
    page.locator("dialog, dialog button").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const { width, height } of [SIZES[1], SIZES[2]]) {
    await page.setViewportSize({ width, height });
    await kibitz.open("seed=1");
    await kibitz.press("open", "deal");
    const before = await places();
    await kibitz.field("seed").fill("-1");
    await kibitz.press("apply");
    await expect(page.locator("dialog .refusal p")).toBeVisible();
    expect(await places()).toEqual(before);
  }
});

test("a frame within reach gets the height that the page wants, up to the window's", async ({ page, site }) => {
  site.pages.set("course.html", '<!doctype html><iframe src="index.html#embed=1" width="500" height="432"></iframe>');
  await page.goto(`${site.url}course.html`);
  const frame = page.locator("iframe");
  await new Kibitz(frame.contentFrame()).ready();
  await expect(frame).toHaveCSS("height", "520px");
  await page.setViewportSize({ width: 740, height: 450 });
  await expect(frame).toHaveCSS("height", "450px");
});
