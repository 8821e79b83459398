import { readFileSync } from "node:fs";
import { expect, test } from "./support/kibitz.js";
import { python } from "./support/python.js";

/** A program without its markers and annotations. */
const file = (name) =>
  readFileSync(new URL(`../../src/listings/${name}.py`, import.meta.url), "utf8")
    .replace(/ {2}# .*/g, "")
    .replace(/def .*/g, (line) =>
      line.replace(/ -> .*:| *: [\w"[\]]+| (?==)|(?<==) /g, (cut) => (cut.includes("->") ? ":" : "")),
    );

test("the panel is closed at first, and then shows each file as written", async ({ kibitz, page }) => {
  const listing = page.locator("[data-listing]");
  await kibitz.open("seed=42");
  await expect(listing).toHaveCount(0);
  for (const [link, name] of [
    ["method=turns", "war_turns"],
    ["method=rounds", "war_rounds"],
    ["method=one-round", "war_one_round"],
    ["game=old-maid", "old_maid"],
    ["view=deck", "cards"],
  ]) {
    await kibitz.open(`${link}&seed=42`, "kibitz.html");
    await kibitz.press("code");
    expect([await listing.textContent(), await listing.innerText()]).toEqual([file(name), file(name)]);
  }
});

test("the copied and the downloaded program play the game on the table", async ({ kibitz, page }) => {
  await kibitz.open("deck=standard&tie=war&pickup=shuffle&seed=12&code=1&step=1");
  await expect(page.locator("[data-listing] [aria-current]", { hasText: "shuffle" })).toBeInViewport();
  await kibitz.press("skip");
  await kibitz.press("copy", "program");
  const program = await kibitz.clipboard();
  const printed = python(program).trim().split("\n").slice(-2);
  expect(printed.map((list) => JSON.parse(list).join(" "))).toEqual(await kibitz.hands());
  const [download] = await Promise.all([page.waitForEvent("download"), kibitz.press("download", "program")]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
    "war_any_rules.py",
    program,
  ]);
});

test("a homework page has no program in it", async ({ kibitz, page }, testInfo) => {
  await kibitz.open("code=1");
  await kibitz.press("open", "share");
  await kibitz.field("without-programs").check();
  const [download] = await Promise.all([page.waitForEvent("download"), kibitz.press("download", "page")]);
  await download.saveAs(testInfo.outputPath("homework.html"));
  expect(readFileSync(testInfo.outputPath("homework.html"), "utf8")).not.toMatch(/peter_card|def removeMatches/);
  await page.goto(`file://${testInfo.outputPath("homework.html")}`);
  await kibitz.ready();
  await expect(page.locator("[data-listing], [data-action=code]:visible")).toHaveCount(0);
});

test("the lecture on classes can be given on the deck screen, and replays from its link", async ({ kibitz, page }) => {
  const transcript = page.locator("[data-transcript]");
  const call = async (name, fields = {}) => {
    await page.locator(`[data-action=call][data-value=${name}]:not([aria-disabled])`).click();
    for (const [field, value] of Object.entries(fields)) {
      await (["count", "hand-name"].includes(field)
        ? kibitz.field(field).fill(value)
        : kibitz.field(field).selectOption(value));
    }
    if (await page.locator("dialog").isVisible()) await kibitz.press("apply");
  };
  await kibitz.open("view=deck&seed=9&lang=tr&code=1");
  await kibitz.press("choose", "card");
  await call("card");
  await call("rename");
  await expect(page.locator("[data-pile=deck] [data-suit-name=Baklava]")).toHaveCount(13);
  for (const name of ["compare", "aces-high", "compare"]) await call(name);
  await kibitz.press("choose", 0);
  for (const name of ["remove", "remove"]) await call(name);
  await expect(transcript).toHaveText(/Karo Vale.*Baklava Papaz.*True.*False.*True.*False/s);
  await kibitz.press("shuffle");
  for (const name of ["frank", "Çağrı"]) await call("hand", { "hand-name": name, class: "OldMaidHand" });
  await kibitz.press("choose", 0);
  await call("deal", { count: "26" });
  await kibitz.press("choose", 2);
  await call("match");
  await kibitz.press("sort");
  await expect(page.locator("#deck .origin")).toHaveText("sort, Deck sınıfından miras.");
  await kibitz.press("undo");
  await call("print");

  const [text, cards] = [await transcript.innerText(), await kibitz.cards('[data-pile="Çağrı"]')];
  const check = `import doctest\nTEXT = ${JSON.stringify(text)}\ndoctest.run_docstring_examples(TEXT, globals())\nprint("passed")`;
  expect(python(`${await page.locator("[data-listing]").innerText()}\n${check}`)).toBe("passed\n");
  await expect(page).toHaveURL(/match:2,print:2/);
  await page.reload();
  await kibitz.ready();
  expect([await transcript.textContent(), await kibitz.cards('[data-pile="Çağrı"]')]).toEqual([text, cards]);
});

test("a shuffle can be followed swap by swap", async ({ kibitz, page }) => {
  await kibitz.open("view=deck&seed=42&speed=fast");
  const [deck, fresh] = [() => kibitz.cards("[data-pile=deck]"), await kibitz.cards("[data-pile=deck]")];
  await kibitz.press("shuffle");
  const shuffled = await deck();
  await page.keyboard.press("PageDown");
  expect(await deck()).toBe(fresh);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#deck .caption")).toContainText("i = 0, j = 40");
  expect(await deck()).toMatch(/^2S 2C 3C/);
  await kibitz.field("follow").fill("48");
  await expect(page).toHaveURL(/follow=48/);
  await kibitz.press("follow", "play");
  await kibitz.atAddress("view=deck&seed=42&calls=shuffle:0&speed=fast");
  expect(await deck()).toBe(shuffled);
});

test("popping an empty pile and a bad form change nothing", async ({ kibitz, page }) => {
  await kibitz.open("view=deck&seed=1&calls=hand:frank");
  await kibitz.press("pop");
  await expect(page.locator("[data-transcript]")).toContainText("IndexError: pop from empty list");
  await kibitz.press("select", 0);
  await kibitz.press("call", "deal");
  await kibitz.field("count").fill("many");
  await kibitz.field("count").press("Enter");
  await expect(page.locator("dialog [role=alert]")).toContainText("999");
  await expect(kibitz.field("count")).toHaveValue("many");
  await kibitz.atAddress("view=deck&seed=1&calls=hand:frank,pop:1");
});
