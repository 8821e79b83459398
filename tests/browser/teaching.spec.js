import { expect, test } from "./support/kibitz.js";

test("the War lecture needs no address bar", async ({ kibitz, page }) => {
  await kibitz.open();
  await kibitz.field("lang").selectOption("sl");
  await kibitz.field("speed").selectOption("instant");
  await kibitz.press("predict");
  for (let press = 0; press < 5; press++) await page.keyboard.press("PageDown");
  await expect(page.locator(".sentence")).toHaveText(/^5 proti 5\. Kdo pobere/);
  await kibitz.atStep(2);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".sentence")).toContainText("karti sta enaki");

  for (const action of ["restart", "round", "output"]) await kibitz.press(action);
  await kibitz.field("method").selectOption("one-round");
  await kibitz.press("copy", "output");
  expect(await kibitz.clipboard()).toMatch(/^Peter v začetku: {2}\[6, 1, 5, 3, 1, 3\]\n.*\n\n.*\nPavel na koncu: /);

  for (const [example, outcome] of ["win-0", "draw", "draw", "endless", "loser-1"].entries()) {
    await kibitz.press("open", "examples");
    await kibitz.press("example", example + 1);
    await kibitz.press("end");
    await expect(kibitz.app).toHaveAttribute("data-outcome", outcome);
  }
});

test("the timeline and the printed lines jump to their step", async ({ kibitz, page }) => {
  await kibitz.open("seed=759&output=1");
  await expect(page.locator(".rounds i")).toHaveCount(5);
  await kibitz.field("step").fill("12");
  await kibitz.atStep(12);
  await kibitz.press("seek", 4);
  expect(await kibitz.hands()).toEqual(["1 6 3 2 5 2", "3 1 6 5"]);
  await expect(page.locator(".printout [aria-current]")).toHaveText("[1, 6, 3, 2, 5, 2]\n[3, 1, 6, 5]");
  await kibitz.open("deck=207x1&seed=3&step=5000&output=1");
  await expect(page.locator("#output .remark")).toHaveText(/4,000 to 5,000/);
});

test("own hands are read, and bad ones stay beside their message", async ({ kibitz, page }) => {
  await kibitz.open("seed=42&step=2");
  await kibitz.press("open", "deal");
  await kibitz.field("hands").fill("A K Z\n2 3");
  await kibitz.press("apply");
  await expect(page.locator(".hands [role=alert]")).toContainText("“Z” is not a card");
  await expect(kibitz.field("hands")).toHaveValue("A K Z\n2 3");
  await kibitz.atStep(2);
  await kibitz.field("hands").fill("A K 10\n2 3");
  await kibitz.press("copy", "deal");
  expect(await kibitz.clipboard()).toBe("peter = [14, 13, 10]\npavel = [2, 3]\n");
  await kibitz.field("names").fill("Çağrı, Ana");
  await kibitz.press("apply");
  await expect(page.locator("dialog")).toBeHidden();
  await expect(page.locator(".list")).toHaveText(["cagri = [14, 13, 10]", "ana = [2, 3]"]);
});

test("rules, seed, players and maid are set from the page", async ({ kibitz, page }) => {
  await kibitz.open("seed=1");
  await kibitz.press("open", "rules");
  await kibitz.press("preset", "ordinary");
  await page.locator("dialog summary").click();
  await kibitz.field("down").selectOption("3");
  await page.keyboard.press("Escape");
  await kibitz.atAddress("game=war&seed=1&deck=standard&tie=war&down=3");
  await kibitz.press("show", "old-maid");
  await kibitz.press("open", "deal");
  await kibitz.field("seed").fill("2");
  await kibitz.field("seed").press("Enter");
  await kibitz.press("open", "deal");
  await kibitz.field("players").selectOption("4");
  await kibitz.field("maid").selectOption({ label: "jack of clubs" });
  await kibitz.press("apply");
  await kibitz.atAddress("game=old-maid&seed=2&names=Allen,Jeff,Chris,Player 4&maid=JC");
  expect((await kibitz.hands())[3]).toMatch(/^3H 5H 10H/);
});

test("keys work, but not with a modifier, and letters can be switched off for good", async ({ kibitz, page }) => {
  await kibitz.open("seed=42&speed=slow");
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["Control+ArrowRight", 1],
    ["PageUp", 0],
    ["End", 16],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await kibitz.atStep(step);
  }
  await kibitz.press("end");
  await page.keyboard.press("Space");
  await expect(kibitz.button("pause")).toBeDisabled();
  await page.keyboard.press("?");
  await kibitz.field("letter-keys").uncheck();
  await kibitz.open("seed=42");
  for (const key of ["d", "ArrowRight"]) await page.keyboard.press(key);
  await kibitz.atAddress("game=war&seed=42&step=1");
});

test("full screen is a key away", async ({ kibitz, page }) => {
  await kibitz.open();
  await page.keyboard.press("f");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe("HTML");
});

test.describe("in a Turkish browser", () => {
  test.use({ locale: "tr-TR" });

  test("the language is the link's, else the chosen one, else the browser's", async ({ kibitz, page }) => {
    await kibitz.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "tr");
    await kibitz.field("lang").selectOption("sl");
    await kibitz.open();
    await expect(kibitz.button("deal")).toHaveText("Razdeli");
    await kibitz.open("lang=en");
    await expect(kibitz.button("deal")).toHaveText("Deal");
  });
});

test("fast play is announced only where it stops", async ({ kibitz, page }) => {
  await kibitz.open("seed=42&speed=fast");
  await page.locator("#narration").evaluate((region) => {
    window.heard = [];
    const listen = () => region.textContent && window.heard.push(region.textContent);
    new MutationObserver(listen).observe(region, { childList: true });
  });
  await kibitz.press("end");
  await kibitz.atStep(16);
  expect(await page.evaluate(() => window.heard)).toEqual([expect.stringContaining("Pavel wins:")]);
});
