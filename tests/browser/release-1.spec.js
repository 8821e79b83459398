import { readFileSync } from "node:fs";
import { expect, Kibitz, test } from "./support/kibitz.js";
import { DIST } from "./support/server.js";

const DOWNLOADED = new URL("../release-1/downloaded-game.html", import.meta.url);

/** What a downloaded page opens on, and where its game ends. */
async function playedThrough(page, url) {
  const kibitz = new Kibitz(page, url);
  await kibitz.open();
  const opening = {
    address: new URL(page.url()).hash,
    hands: await kibitz.hands(),
    canDeal: await kibitz.button("deal").isVisible(),
  };
  await page.keyboard.press("End");
  await expect(kibitz.app).toHaveAttribute("data-outcome");
  const end = await kibitz.app.evaluate(({ dataset }) => [dataset.step, dataset.outcome]);
  return { ...opening, end, lastHands: await kibitz.hands() };
}

// The downloaded file holds release 1 itself, so it says what today's page has to do with its link.
test("a game that release 1 has downloaded plays the same in today's page", async ({ page, site }) => {
  const link = readFileSync(DOWNLOADED, "utf8").match(/ data-link="[^"]*"/)[0];
  const today = readFileSync(new URL("kibitz.html", DIST), "utf8");
  site.pages.set("today.html", today.replace("<html", `<html${link}`));
  const expected = await playedThrough(page, DOWNLOADED.href);
  expect(await playedThrough(page, `${site.url}today.html`)).toEqual(expected);
});

test("settings that release 1 has saved still apply", async ({ kibitz, page }) => {
  await page.addInitScript(() => origin !== "null" && localStorage.setItem("kibitz", "lang=sl&theme=projector&keys=0"));
  await kibitz.open("seed=42");
  await page.keyboard.press("r");
  await expect(page.locator("html[lang=sl][data-theme=projector] #app[data-step='0']")).toBeVisible();
});
