import { expect, test } from "./support/kibitz.js";

const LONGEST = "hands=2,1,1,5,6,5/4,2,6,3,3,4";

test("War opens on the exercise, and the buttons play it", async ({ kibitz, page }) => {
  await kibitz.open("speed=fast");
  expect(await kibitz.hands()).toEqual(["6 1 5 3 1 3", "2 6 5 2 4 4"]);
  await kibitz.press("step");
  await expect(page.locator(".sentence")).toHaveText("6 beats 2, so Peter takes both cards.");
  await kibitz.press("round");
  await kibitz.atStep(6);
  expect(await kibitz.hands()).toEqual(["6 2 3 2", "6 1 4 1 4 3"]);
  await expect(page.locator(".list")).toHaveText(["peter = [6, 2, 3, 2]", "pavel = [6, 1, 4, 1, 4, 3]"]);
  await expect(page.locator(".discards")).toContainText("2 cards");
  await expect(kibitz.app).not.toHaveAttribute("data-outcome");
  await kibitz.press("end");
  await expect(kibitz.app).toHaveAttribute("data-outcome", "win-1");
  await expect(page.locator(".verdict")).toHaveText("Pavel wins: Peter has no cards left.");
  await kibitz.press("restart");
  expect(await kibitz.hands()).toEqual(["6 1 5 3 1 3", "2 6 5 2 4 4"]);
});

test("Old Maid plays to its loser", async ({ kibitz, page }) => {
  await kibitz.open("game=old-maid&seed=42&speed=fast");
  await kibitz.press("round");
  await kibitz.atStep(1);
  expect((await kibitz.hands())[2]).toBe("3H KD 9H 5H QD 10C 7C QS 2S");
  await kibitz.press("step");
  await expect(page.locator(".sentence")).toHaveText("Allen takes the nine of clubs from Jeff and discards a pair.");
  await kibitz.press("end");
  await expect(kibitz.app).toHaveAttribute("data-outcome", "loser-0");
  expect(await kibitz.hands()).toEqual(["KC", "", ""]);
  await kibitz.press("open", "discards");
  await expect(page.locator("dialog .pair")).toHaveCount(25);
});

test("every step gets a frame of its own, and at instant speed only the last", async ({ kibitz, page }) => {
  const drawn = async (speed) => {
    await kibitz.open(`${LONGEST}&speed=${speed}`);
    return page.evaluate(async () => {
      const { dataset } = document.querySelector("#app");
      const steps = new Set();
      document.querySelector("[data-action=end]").click();
      do {
        await new Promise(requestAnimationFrame);
        steps.add(Number(dataset.step));
      } while (!dataset.outcome);
      return [...steps];
    });
  };
  expect(await drawn("fast")).toEqual(Array.from({ length: 70 }, (_, step) => step + 1));
  expect(await drawn("instant")).toEqual([70]);
});

test("clicks during play pause it, skip it or deal again", async ({ kibitz, page }) => {
  await page.clock.install();
  await kibitz.open(`${LONGEST}&speed=slow`);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const action of ["round", "round", "end"]) await kibitz.press(action);
  await page.clock.runFor(2100);
  await kibitz.press("pause");
  await page.clock.runFor(9000);
  await kibitz.atStep(2);
  await kibitz.press("end");
  await kibitz.press("skip");
  await kibitz.atStep(70);
  for (const action of ["back", "back", "end", "deal"]) await kibitz.press(action);
  await page.clock.runFor(9000);
  await kibitz.atStep(0);
  expect(page.url()).toMatch(/#game=war&seed=\d{1,6}&speed=slow$/);
});

test("each kind of end has its hook and its words", async ({ kibitz, page }) => {
  for (const [link, outcome, words] of [
    ["hands=5/5", "draw", "A draw: both hands are empty."],
    ["hands=/5", "win-1", "Pavel wins: Peter has no cards left."],
    ["deck=69x3&tie=war&pickup=loser&seed=2", "unfinished", "after 1,000,000 steps"],
    ["hands=3,1/2,4&pickup=first", "endless", "repeats every 4 turns"],
  ]) {
    await kibitz.open(`${link}&step=end`);
    await expect(kibitz.app).toHaveAttribute("data-outcome", outcome);
    await expect(page.locator(".verdict")).toContainText(words);
  }
  await expect(kibitz.app).toHaveAttribute("data-period", "4");
});

test("cards travel through the middle, unless motion is unwanted", async ({ kibitz, page }) => {
  const moving = () =>
    page.evaluate(() => {
      document.querySelector("[data-action=step]").click();
      return [...new Set(document.getAnimations().map(({ effect }) => effect.target.dataset.move))].sort();
    });
  await kibitz.open("speed=slow");
  expect(await moving()).toEqual(["collect", "lay", "shift"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toEqual([]);
});
