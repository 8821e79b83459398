import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { casesIn, linkTo, program } from "./support/programs.js";
import { python } from "./support/python.js";
import { DIST } from "./support/server.js";
import { LANGUAGES, SIZES } from "./support/sizes.js";

const EXAMPLE = "hands=6,1,5,3,1,3/2,6,5,2,4,4";

for (const folder of ["programs", "classes"]) {
  test(`every case in ${folder} gets its verdict from the page's own Python @slow`, async ({ kibitz, page }) => {
    test.setTimeout(600_000);
    await kibitz.open("view=program");
    await kibitz.pythonIs("ready");
    const shown = (verdict) => ({
      ...verdict.dataset,
      checks: Object.fromEntries(
        Array.from(verdict.querySelectorAll("[data-check]"), ({ dataset }) => [dataset.check, dataset.state]),
      ),
    });
    for (const { file, source, task, result, mistake, hands, line, checks } of casesIn(folder)) {
      await kibitz.go(linkTo(source, `task=${task}`));
      await kibitz.press("test");
      await page.locator("[data-result]").waitFor({ timeout: 60_000 });
      const wanted = { result, mistake, hands, line: line?.toString(), checks };
      const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value));
      expect.soft(await page.locator("[data-result]").evaluate(shown), file).toMatchObject(given);
    }
  });
}

test("the evidence against a pasted program fails in the same way in the machine's Python", async ({
  kibitz,
  page,
}) => {
  await kibitz.open("view=program");
  await page.locator(".cm-content").fill(program("round-tie-to-second"));
  await kibitz.press("test");
  await expect(page.locator("[data-result=wrong][data-hands='1/1']")).toBeVisible({ timeout: 60_000 });
  await expect(page.locator("[data-differs] .card")).toHaveText(["1", "1"]);
  await expect(page.locator("iframe")).toHaveCount(1);
  await kibitz.press("show-evidence");
  await kibitz.press("copy", "evidence");
  expect(python(await kibitz.clipboard())).toMatch(/\[\]\n.*\[1, 1\]\n$/);
});

test("a student types, steps with the clicker, reloads, and finds the text again", async ({ kibitz, page }) => {
  await kibitz.open("view=program&seed=42");
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("pavel.append(peter.pop(0))");
  await page.keyboard.press("Escape");
  await kibitz.pythonIs("ready");
  await page.keyboard.press("End");
  await expect(page.locator("[data-trace=done]")).toBeVisible();
  expect(await kibitz.cards("[data-list~=pavel]")).toBe("6 4 5 1 2 5 2");
  await page.keyboard.press("PageUp");
  expect(await kibitz.cards("[data-list~=peter]")).toBe("2 6 3 3 4 1");
  await page.keyboard.press("PageDown");
  await expect(page.locator("[data-list~=pavel] [data-new][data-move]")).toHaveAttribute("data-card", "2");

  const typed = await kibitz.source();
  await page.reload();
  await kibitz.ready();
  expect(await kibitz.source()).toBe(typed);
  await kibitz.go(linkTo("a = 1"));
  await expect(page.locator(".cm-content")).toHaveText("a = 1");
  await kibitz.press("undo");
  expect(await kibitz.source()).toBe(typed);
});

test("a file is opened, downloaded and shared", async ({ kibitz, page }) => {
  const source = program("round-zip");
  await kibitz.open("view=program");
  const buffer = Buffer.from(`\ufeff${source.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.locator("input[name=program]").setInputFiles({ name: "VOJNA.PY", mimeType: "text/plain", buffer });
  await expect.poll(() => kibitz.source()).toBe(source);
  const [download] = await Promise.all([page.waitForEvent("download"), kibitz.press("download", "program")]);
  expect(await readFile(await download.path(), "utf8")).toBe(source);

  await kibitz.press("open", "share");
  const link = await page.locator("#share-link").inputValue();
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  await kibitz.open(link.split("#")[1]);
  expect(await kibitz.source()).toBe(source);
});

test("Stop ends a program that nothing else would, and the next run is clean", async ({ kibitz, page }) => {
  await kibitz.open(linkTo("import builtins\nbuiltins.abs = None\nsum(range(10**12))\n"));
  await kibitz.pythonIs("ready");
  await kibitz.press("run");
  await kibitz.pythonIs("busy");
  await kibitz.press("stop");
  await expect(page.locator("[data-python=ready]")).toBeVisible({ timeout: 1000 });
  await kibitz.go(linkTo("print(abs(-2))", "step=end"));
  await expect(page.locator("[data-printed]")).toHaveText("2", { timeout: 60_000 });
});

test("the other screens ask for nothing of Python", async ({ kibitz, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await kibitz.open("seed=1&code=1");
  for (const tab of ["old-maid", "deck", "lab", "war"]) await kibitz.press("show", tab);
  expect(requests.filter((url) => url.includes("/python/"))).toEqual([]);
  await kibitz.press("open-program");
  await kibitz.press("test");
  await expect(page.locator("[data-result=correct]")).toBeVisible({ timeout: 60_000 });
});

test("the file with Python works from disk, and the one without says so @slow", async ({ kibitz, page }) => {
  await page.goto(`${DIST}kibitz-python.html#${linkTo(program("round-zip"), `${EXAMPLE}&step=end`)}`);
  await expect(page.locator("[data-printed]")).toContainText("[6, 2, 3, 2]", { timeout: 60_000 });
  await kibitz.open(linkTo("a = 1"), "kibitz.html");
  await kibitz.pythonIs("missing");
  await kibitz.press("show", "check");
  await expect(kibitz.field("output")).toBeVisible();
});

test("Python that does not arrive is said to be missing, and can be tried again @slow", async ({
  kibitz,
  page,
  errors,
}) => {
  await page.route("**/python/*.wasm", (route) => route.abort());
  await kibitz.open(linkTo("print(1)"));
  await kibitz.pythonIs("missing");
  errors.length = 0;
  await page.unrouteAll();
  await kibitz.press("retry");
  await kibitz.press("run");
  await expect(page.locator("[data-printed]")).toHaveText("1", { timeout: 60_000 });
});

test("a run and a verdict fit every size, in each language @slow", async ({ kibitz, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await kibitz.open("view=program");
  await kibitz.pythonIs("ready");
  const buttons = [".actions button", "[data-action=back]", "[name=task]"];
  for (const { width, height, link } of SIZES) {
    await page.setViewportSize({ width, height });
    for (const language of LANGUAGES) {
      await kibitz.go(linkTo(program("round-tie-to-second"), `${EXAMPLE}&${link}&lang=${language}&step=16`));
      await expect(page.locator("[data-trace]")).toBeVisible();
      const inRun = { inSight: [...buttons, "[data-list][aria-current]"], inPart: [".cm-line[aria-current]"] };
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(layoutFaults, inRun), `${width} ${language}`)
        .toEqual({});
      await kibitz.press("test");
      await expect(page.locator("[data-result]")).toBeVisible();
      const inVerdict = { inSight: [...buttons, ".judged h2"] };
      expect.soft(await page.evaluate(layoutFaults, inVerdict), `${width} ${language}`).toEqual({});
    }
  }
});

test("axe finds nothing in a run, an error or a verdict @slow", async ({ kibitz, page }) => {
  test.slow();
  await kibitz.open("view=program");
  for (const theme of ["light", "dark", "projector"]) {
    for (const [name, action, shown] of [
      ["round-misspelt-name", "run", ".failure"],
      ["round-tie-to-second", "test", "[data-result]"],
    ]) {
      await kibitz.go(linkTo(program(name), `${EXAMPLE}&theme=${theme}`));
      await kibitz.press(action);
      await page.locator(shown).waitFor({ timeout: 60_000 });
      const axe = new AxeBuilder({ page }).exclude("iframe").options({ rules: { "target-size": { enabled: true } } });
      const { violations } = await axe.setLegacyMode().analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      expect.soft(findings, `${name} ${theme}`).toEqual([]);
    }
  }
});

test("a hint for classes stays in sight, though the list scrolls to the check that fails", async ({ kibitz, page }) => {
  await kibitz.open(linkTo(program("classes-camel").replace("range(1, 14)", "range(1, 13)"), "task=classes"));
  await kibitz.pythonIs("ready");
  await kibitz.press("test");
  await expect(kibitz.button("hint")).toBeInViewport({ timeout: 60_000 });
  await kibitz.press("hint");
  await expect(page.locator("[data-hint=found]")).toBeInViewport({ timeout: 60_000 });
});
