import { expect, test } from "./support/kibitz.js";

test("a reload keeps the very latest step and the other screens", async ({ kibitz, page }) => {
  await kibitz.open("view=deck&seed=1");
  await kibitz.press("pop");
  await kibitz.press("show", "war");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (let step = 0; step < 5; step++) document.querySelector("[data-action=step]").click();
    location.reload();
  });
  await reloaded;
  await kibitz.atStep(5);
  await kibitz.press("show", "deck");
  await expect(page.locator("[data-transcript]")).toContainText("popCard");
});

test("a reload keeps the latest step if the address catches up while the server answers", async ({ kibitz, page }) => {
  await kibitz.open("seed=42");
  const caughtUp = page.waitForEvent("framenavigated", (frame) => frame.url().endsWith("step=5"));
  await page.route(kibitz.url, (route) => caughtUp.then(() => route.continue()));
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (let step = 0; step < 5; step++) document.querySelector("[data-action=step]").click();
    location.reload();
  });
  await reloaded;
  await kibitz.atStep(5);
});

test("Escape closes the deal dialog and keeps its text, and a refusal does not move its button", async ({
  kibitz,
  page,
}) => {
  await kibitz.open("seed=42&step=2");
  await kibitz.press("open", "deal");
  await kibitz.field("hands").fill("peter = list(range(1, 7))\npavel = [1]");
  const place = await kibitz.button("apply").boundingBox();
  await kibitz.press("apply");
  await expect(page.locator("dialog [role=alert]")).toContainText("plain lists");
  expect(await kibitz.button("apply").boundingBox()).toEqual(place);
  await kibitz.field("hands").fill("1 2\n3 4");
  await page.keyboard.press("Escape");
  await kibitz.atStep(2);
  await kibitz.press("open", "deal");
  await expect(kibitz.field("hands")).toHaveValue("1 2\n3 4");
});

test("Back leaves a dialog's field without an error", async ({ kibitz, page }) => {
  for (const view of ["view=deck", "game=old-maid", "seed=1"]) {
    await kibitz.open(view);
    await kibitz.go("seed=42");
    await kibitz.press("open", "deal");
    await kibitz.field("names").fill("Ana, Bor");
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator("[name=names]:focus")).toHaveCount(0);
  }
});

test("a reload in a lesson keeps the text in the editor", async ({ kibitz, page }) => {
  await kibitz.open("lesson=war&part=7&press=1");
  await kibitz.pythonIs("ready");
  await page.locator(".cm-content").click();
  await page.keyboard.type("# mine");
  const typed = await kibitz.source();
  await page.reload();
  await expect.poll(() => kibitz.source()).toBe(typed);
  await page.keyboard.press("PageDown");
  await expect.poll(() => kibitz.source()).not.toContain("# mine");
  await kibitz.atAddress("lesson=war&part=7&press=1");
});

test("typed hands outlast a seed, a preset and Deal", async ({ kibitz, page }) => {
  await kibitz.open("seed=1");
  await kibitz.press("open", "deal");
  await kibitz.field("hands").fill("A 2 3\n4 5");
  await kibitz.field("seed").fill("7");
  await expect(page.locator("dialog")).toContainText("The game uses the hands that you typed");
  await kibitz.press("apply");
  await kibitz.press("deal");
  expect((await kibitz.hands()).join(" ").split(" ")).toHaveLength(12);
  await kibitz.press("open", "deal");
  for (const action of ["bring-back", "apply"]) await kibitz.press(action);
  await kibitz.press("open", "rules");
  await kibitz.press("preset", "ordinary");
  expect(await kibitz.hands()).toEqual(["14 2 3", "4 5"]);
});
