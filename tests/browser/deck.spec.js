import { expect, test } from "./support/kibitz.js";

test("below 1024 px the diagram has only the classes of the last call", async ({ kibitz, page }) => {
  const classes = page.locator("[data-class] h2:visible");
  await page.setViewportSize({ width: 1024, height: 768 });
  await kibitz.open("view=deck&calls=hand:frank,sort:1");
  await expect(classes).toHaveCount(6);
  await page.setViewportSize({ width: 1023, height: 768 });
  await expect(classes).toHaveText(["Deck", "Hand"]);
});

test("the calls go on in real Python @slow", async ({ kibitz, page }) => {
  test.slow();
  await kibitz.open("view=deck&seed=42&calls=shuffle:0,hand:frank,pop:1,deal:0:5:1,pop:1");
  const piles = (match) => Promise.all(["deck", "frank"].map((name) => kibitz.cards(`[data-pile${match}${name}]`)));
  const before = await piles("=");
  await kibitz.press("go-on");
  await expect(page.locator("[data-printed]")).toContainText("pop from empty list", { timeout: 60_000 });
  expect(await piles("~=")).toEqual(before);
  await expect(kibitz.field("prompt")).toBeFocused();
  await page.keyboard.type("len(frank.cards)\n");
  await expect(page.locator("[data-printed]")).toContainText(">>> len(frank.cards) 4");
});
