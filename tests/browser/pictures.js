// Takes the manual's pictures of setting, handing out, collecting, marking and returning. Run `npm run pictures` after a build.
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { moodleClass } from "./support/class.js";
import { program } from "./support/programs.js";
import { serve } from "./support/server.js";

const tie = program("round-tie-to-second");
const [order, misspelt] = [program("round-loser-card-first"), program("round-misspelt-name")];
const { zip, worksheet } = moodleClass([
  program("round-zip"),
  tie,
  program("round-comprehensions"),
  misspelt,
  null,
  program("round-min"),
  tie.replace("if i > j", "if j < i"),
  order,
  program("round-other-names"),
  program("round-dict-list"),
  tie.replace("if i > j", "if not i <= j"),
  program("round-pavel-first"),
  `${order}\nprint()`,
  program("round-capital-names"),
]);

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
const take = (name) =>
  page.screenshot({ animations: "disabled", path: fileURLToPath(new URL(`../../docs/${name}.png`, import.meta.url)) });

await page.goto(`${site.url}#view=program&theme=light`);
await page.locator(".welcome-slot button").last().click();
await page.locator("[name=task]").selectOption("exercise");
await page.locator("[data-value='1-highest']").click();
await page.locator("[data-exercise=ready]").waitFor();
await take("setting");

await page.locator("[data-action=hand-out]").click();
await take("handing-out");
await page.keyboard.press("Escape");

await page.locator("[name=task]").selectOption("round");
await page.locator("input[name=program]").setInputFiles(zip);
await page.locator("[data-report=done]").waitFor({ timeout: 120_000 });
await page.locator('[data-student="13"]', { hasText: "Hint" }).waitFor({ timeout: 120_000 });
await page.locator("[name=maximum]").fill("10");
await page.locator("[name=maximum]").blur();
await take("collecting");

await page.locator('[data-student="2"]').click();
await page.locator("[name=for-group]").check();
await page.locator("[name=mark]").fill("7");
await page.locator("[name=comment]").fill("Nearly. What should happen when the two cards are equal?");
await take("marking");

await page.locator("input[name=worksheet]").setInputFiles(worksheet);
await page.locator("[data-value=worksheet]").waitFor();
await take("returning");

await browser.close();
site.close();
