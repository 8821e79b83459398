import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { exercise, linkTo, openExercise, pythonFile } from "./support/programs.js";
import { python } from "./support/python.js";
import { SIZES } from "./support/sizes.js";

const SLOW = { timeout: 60_000 };
const WRONG =
  "def remove_extras(lst):\n    seen = []  # mine\n    for i in range(len(lst) - 1):\n        if lst[i] not in seen:\n            seen.append(lst[i])\n    return seen\n";

async function judge(kibitz, source) {
  await kibitz.page.locator("input[name=program]").setInputFiles(pythonFile("answer.py", source));
  await expect.poll(() => kibitz.source()).toBe(source);
  await kibitz.press("test");
  return kibitz.page.locator("[data-result]").getAttribute("data-result", SLOW);
}

test("a student gets the shortest failing case, and a hint a press at a time", async ({ kibitz, page }) => {
  await kibitz.open("view=program");
  await openExercise(page, exercise("remove-extras"));
  expect(await kibitz.source()).toBe("from collections import OrderedDict\n\ndef remove_extras(lst):\n    pass\n");
  await expect(page.locator(".exercise-statement .case")).toHaveCount(3);
  expect(await judge(kibitz, WRONG)).toBe("wrong");
  await expect(page.locator("[data-result]")).toHaveAttribute("data-case", "remove_extras([2])");
  await kibitz.press("show-evidence");
  expect(python(await page.locator("[data-evidence]").textContent())).toBe("[]\n");
  await page.keyboard.press("Escape");
  await kibitz.press("step-through");
  await kibitz.press("skip");
  await expect(page.locator("[data-printed]")).toContainText(">>> remove_extras([2])\n[]");
  await kibitz.press("show-verdict");

  await kibitz.press("hint");
  await expect(page.locator("[data-hint=found][data-line='3']")).toContainText("Changing line 3 is enough", SLOW);
  await expect(page.locator(".cm-line.cm-hinted")).toContainText("for i in");
  await kibitz.press("hint");
  await expect(page.locator(".cm-hinted-part").first()).toBeVisible();
  await kibitz.press("hint");
  await kibitz.press("mend");
  await expect(page.locator("[data-result=correct]")).toBeVisible(SLOW);
  expect(await kibitz.source()).toContain("seen = []  # mine");
  await kibitz.press("undo");
  expect(await kibitz.source()).toBe(WRONG);

  await kibitz.go(linkTo("def remove_extras(lst): return list(dict.fromkeys(lst))"));
  await kibitz.press("test");
  await expect(page.locator("[data-result=correct][data-score='100']")).toBeVisible(SLOW);
});

test("a teacher starts from the gallery, is refused at a line, and loses nothing in a reload", async ({
  kibitz,
  page,
}) => {
  await kibitz.open("view=program");
  await kibitz.field("task").selectOption("exercise");
  await kibitz.press("sample-exercise", "1-highest");
  await expect(page.locator("[data-exercise=ready]")).toBeVisible(SLOW);
  const editor = page.locator("[name=exercise-source]");
  const markup = "<img src=x onerror=alert(1)> [a](javascript:b)";
  const text = (await editor.evaluate(({ value }) => value)).replace("Write", markup);
  await editor.locator(".cm-content").fill(text.replace("max(hand)", "max(hnad)"));
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.locator("[data-exercise=invalid]")).toHaveAttribute("data-line", "11", SLOW);
  await expect(editor.locator(".cm-line.cm-fault")).toContainText("hnad");
  await editor.locator(".cm-content").fill(text);
  await page.reload();
  await expect(page.locator("[data-exercise=ready]")).toBeVisible(SLOW);
  await expect(page.locator(".prose")).toContainText("<img src=x onerror=alert(1)> a (javascript:b)");
  await expect(page.locator(".prose :is(img, a)")).toHaveCount(0);

  await page
    .locator("input[name=program]")
    .setInputFiles([
      pythonFile("a.py", "def highest(hand): return max(hand)"),
      pythonFile("b.py", "def highest(hand): return hand[0]"),
    ]);
  await expect(page.locator("[data-submission='a.py'][data-status=forbidden]")).toBeAttached(SLOW);
  await expect(page.locator("[data-submission='b.py'][data-mistake='1']")).toBeAttached(SLOW);
});

test("homework holds the cases but no solution, and its hints stop before the change @slow", async ({
  kibitz,
  page,
}, info) => {
  test.slow();
  await kibitz.open("view=program");
  await openExercise(page, exercise("remove-extras"));
  await kibitz.press("edit-exercise");
  await kibitz.press("hand-out");
  const [download] = await Promise.all([page.waitForEvent("download", SLOW), kibitz.press("download", "page")]);
  const path = info.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const file = await readFile(path, "utf8");
  const packed = Array.from(file.matchAll(/octet-stream"[^>]*>([\w+/=]+)<\//g), ([, text]) =>
    gunzipSync(Buffer.from(text, "base64")),
  );
  expect(packed.length).toBeGreaterThan(5);
  const whole = file + Buffer.concat(packed).toString("latin1");
  for (const secret of ["fromkeys(lst)", "lst[i + 1:]", "product([2, 1, 3]", "return max(hand)", "The highest card"]) {
    expect(whole.includes(secret), secret).toBe(false);
  }

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator("h1")).toHaveText("Once is enough");
  await expect(page.locator("input[name=exercise], [data-action=edit-exercise]:visible")).toHaveCount(0);
  expect(await judge(kibitz, WRONG)).toBe("wrong");
  await kibitz.press("hint");
  await expect(page.locator("[data-hint=found]")).toBeVisible(SLOW);
  await kibitz.press("hint");
  await expect(page.locator("[data-action=hint], [data-action=mend], .difference")).toHaveCount(0);
});

test("both sides fit every size, and axe finds nothing @slow", async ({ kibitz, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const check = async (inSight) => {
    for (const { width, height } of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await page.evaluate(layoutFaults, { inSight }), `${width}×${height}`).toEqual({});
    }
    await page.setViewportSize(SIZES[0]);
    const { violations } = await new AxeBuilder({ page }).exclude("iframe").setLegacyMode().analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`))).toEqual([]);
  };
  await kibitz.open("view=program");
  await openExercise(page, exercise("remove-extras"));
  await judge(kibitz, WRONG);
  await kibitz.press("hint");
  await expect(page.locator("[data-hint=found]")).toBeVisible(SLOW);
  await check([".actions button:not(.authoring *)", ".judged h2"]);
  await kibitz.press("edit-exercise");
  await check([".authoring .actions > *", ".preview .status"]);
});
