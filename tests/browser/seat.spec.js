import { expect, test } from "./support/kibitz.js";

const SEATED = "game=old-maid&seed=42&seat=0";

test("the visitor takes a seat, and cards by pointer and by keys", async ({ kibitz, page }) => {
  await kibitz.open("game=old-maid&seed=42&speed=fast");
  await kibitz.field("seat").selectOption("0");
  await expect(page).toHaveURL(/seed=(?!42&)\d+&seat=0/);
  await page.goBack();
  await expect(page.locator(".card-back")).toHaveCount(0);
  await kibitz.go(`${SEATED}&speed=fast`);
  await kibitz.press("pick", 2);
  await kibitz.atStep(4);
  await expect(kibitz.button("pick", 0)).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await kibitz.atAddress(`${SEATED}&picks=2,1&step=7&speed=fast`);
  const hands = await kibitz.hands();
  await page.reload();
  await kibitz.atStep(7);
  expect(await kibitz.hands()).toEqual(hands);
  await page.goBack();
  await expect(page.locator(".card-back")).toHaveCount(0);
});

test("a frame that waits for a pick leaves the focus with its host", async ({ kibitz, page }) => {
  await page.setContent(`<input><iframe width="800" height="520"></iframe>`);
  await page.locator("input").focus();
  const address = `${kibitz.url}?${SEATED}&embed=1&speed=fast`;
  await page.locator("iframe").evaluate((frame, address) => frame.setAttribute("src", address), address);
  await expect(page.frameLocator("iframe").locator("[data-action=pick]").first()).toBeVisible();
  await expect(page.locator("input")).toBeFocused();
});

test("the hands, the sentence and the buttons fit at every size @slow", async ({ kibitz, page }) => {
  const sizes = ["1920x1080", "1024x768", "360x740", "740x360", "800x520", "500x432", "360x520"];
  for (const game of ["names=a,b&step=0", "names=a,b&step=end", "names=a,b,c,d,e,f,g,h&step=end"]) {
    for (const [index, size] of sizes.entries()) {
      const [width, height] = size.split("x").map(Number);
      await page.setViewportSize({ width, height });
      const link = `${SEATED}&${game}&embed=${index < 4 ? 0 : 1}`;
      await (index === 0 ? kibitz.open(link) : kibitz.go(link));
      const overflows = await page
        .locator("html, .table")
        .evaluateAll((all) =>
          all.map((one) => Math.max(one.scrollHeight - one.clientHeight, one.scrollWidth - one.clientWidth)),
        );
      expect.soft(Math.max(...overflows), `${game} at ${size}`).toBeLessThanOrEqual(1);
    }
  }
});

test("Output shows the newest lines after a pick at instant speed", async ({ kibitz, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await kibitz.open("game=old-maid&seed=42&seat=1&speed=instant&output=1");
  for (const place of [2, 0]) await kibitz.press("pick", place);
  await page.waitForTimeout(200);
  await expect(page.locator(".printout [aria-current]")).toBeInViewport();
});
