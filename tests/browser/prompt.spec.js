// Answers to input(), Python's prompt, and runs that are too long to record.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { linkTo } from "./support/programs.js";
import { SIZES } from "./support/sizes.js";

const GAME = `
hands = {"Ana": ["7H", "QS", "2C"], "Bor": [{"rank": 5}, (1, 2), [3]]}
while hands["Ana"]:
    print("You play\\033[31m", hands["Ana"].pop(int(input("Which card? "))), "\\033[0m")
`;
const ANA = `[data-list~="hands['Ana']"]`;

test("a game is played by keyboard, an answer is changed, and a reload shows the same run", async ({
  kibitz,
  page,
}) => {
  await kibitz.open(linkTo(GAME, "task=none"));
  await kibitz.pythonIs("ready");
  await kibitz.button("run").press("Enter");
  await expect(page.locator("[data-trace=waiting] input[name=answer]")).toBeFocused();
  await page.keyboard.type("1\n0\n");
  await expect(page.locator("[data-printed]")).toHaveText(
    "Which card? 1 You play QS Which card? 0 You play 7H Which card?",
  );
  await expect(page.locator("[data-printed] [data-colour=red]").first()).toHaveText("QS");
  await kibitz.button("take-back").press("Enter");
  await expect(kibitz.field("answer")).toHaveValue("0");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1\n");
  await expect.poll(() => kibitz.cards(ANA)).toBe("7H");
  await expect(page).toHaveURL(/input=1%0A1/);
  await page.reload();
  await expect(page.locator("[data-trace=waiting]")).toBeVisible({ timeout: 60_000 });
  expect(await kibitz.cards(ANA)).toBe("7H");
  await kibitz.field("answer").press("Control+d");
  await expect(page.locator("[data-trace=error] .failure")).toContainText("EOFError");
});

test("an empty editor has a prompt with blocks and history, which outlives a line that hangs", async ({
  kibitz,
  page,
}) => {
  const printed = page.locator("[data-printed]");
  await kibitz.open(linkTo("", "task=none"));
  await kibitz.field("prompt").click({ timeout: 60_000 });
  await page.keyboard.type("class A: pass\n\na = [A()]\nfor n in 1, 2:\n  a.append(n)\n\na[0]\na.pop()\n");
  await expect(printed).toContainText(">>> a.pop() 2");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(printed).toContainText(">>> a.pop() 1");
  await page.keyboard.type("a.clear(); sum(range(10**12))\n");
  await expect(page.locator("[data-trace=cut] .failure")).toBeVisible();
  await page.keyboard.type("len(a)\n");
  await expect(printed).toContainText(">>> a.pop() 1 >>> len(a) 1", { timeout: 60_000 });
  await expect(page.locator(".remarks")).toBeEmpty();
});

test("a long program runs on to its end, and a missing module gets its cause @slow", async ({ kibitz, page }) => {
  test.slow();
  const source =
    "import time\nstart = time.time()\na = [0]\nfor n in range(10**6):\n  a[0] += n\nprint(a)\nimport turtle";
  await kibitz.open(linkTo(source, "task=none&step=end"));
  await expect(page.locator("[data-trace=error] .failure")).toContainText("needs a window", { timeout: 120_000 });
  await expect(page.locator("[data-printed]")).toHaveText("[499999500000]");
  await expect(page.locator(".remarks p")).toHaveText([/without being recorded/]);
  expect(await kibitz.cards("[data-list~=a]")).toBe("499999500000");
});

test("a question fits every size, and axe finds nothing in it @slow", async ({ kibitz, page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await kibitz.open("view=program");
  const open = async (rest) => {
    await kibitz.go(linkTo(GAME, `task=none&input=1&step=end&${rest}`));
    await page.locator("[data-trace=waiting]").waitFor({ timeout: 60_000 });
  };
  const inSight = [".actions button", "[name=answer]", ".pane-buttons button"];
  for (const { width, height, link } of SIZES) {
    await page.setViewportSize({ width, height });
    await open(link);
    for (const size of ["usual", "large"]) {
      expect.soft(await page.evaluate(layoutFaults, { inSight }), `${width} ${size}`).toEqual({});
      await kibitz.press("enlarge-output");
    }
  }
  await page.setViewportSize({ width: 1280, height: 800 });
  for (const theme of ["light", "dark", "projector"]) {
    await open(`theme=${theme}`);
    const axe = new AxeBuilder({ page }).exclude("iframe").options({ rules: { "target-size": { enabled: true } } });
    const { violations } = await axe.setLegacyMode().analyze();
    const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    expect.soft(findings, theme).toEqual([]);
  }
});
