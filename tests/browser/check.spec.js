import { readFileSync } from "node:fs";
import { expect, test } from "./support/kibitz.js";

const OUTPUTS = new URL("../cases/outputs/", import.meta.url);
const read = (file) => readFileSync(new URL(file, OUTPUTS), "utf8");
const verdict = (page) => page.locator("[data-verdict]");

async function paste(kibitz, text) {
  await kibitz.page.context().grantPermissions(["clipboard-write"]);
  await kibitz.field("output").focus();
  await kibitz.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await kibitz.page.keyboard.press("ControlOrMeta+V");
}

test("the hooks give the verdict of every recorded output @slow", async ({ kibitz, page }) => {
  await kibitz.open("view=check");
  for (const { file, line, ...expected } of JSON.parse(read("expected.json")).cases) {
    await kibitz.field("output").fill(read(file));
    await kibitz.field("output").press("Tab");
    await page.keyboard.press("Enter");
    const hooks = await verdict(page).evaluate((result) => ({ ...result.dataset }));
    expect(hooks, file).toEqual({ ...expected, ...(line && { line: String(line) }) });
  }
});

test("a paste is checked at once, leads to its turn, and outlasts Back and a reload", async ({ kibitz, page }) => {
  const text = `${read("tie-to-second.txt")}<img src=x onerror=alert(1)>`;
  await kibitz.open("view=check");
  await paste(kibitz, text);
  await expect(verdict(page)).toContainText("A tie goes to the second player");
  await expect(page.locator("[data-mark=wrong]")).toHaveText(["3", "3"]);
  await verdict(page).getByRole("link").click();
  await kibitz.atStep(3);
  expect(await kibitz.hands()).toEqual(["1 6 5 5 2", "4 1 6 4 2"]);
  await expect(verdict(page)).toHaveCount(0);
  await page.goBack();
  await expect(verdict(page)).toHaveAttribute("data-line", "11");
  await page.reload();
  await expect(kibitz.field("output")).toHaveValue(text);
});

test("an edit takes the verdict away, and letter keys are just letters", async ({ kibitz, page }) => {
  await kibitz.open("view=check");
  await paste(kibitz, read("correct-one-round.txt"));
  await expect(verdict(page)).toHaveAttribute("data-verdict", "correct");
  await page.keyboard.type("def?");
  await expect(verdict(page)).toHaveCount(0);
  await expect(kibitz.field("output")).toHaveValue(`${read("correct-one-round.txt")}def?`);
});

test("a file from PowerShell is read when it is picked or dropped", async ({ kibitz, page }) => {
  const utf16 = (file) => Buffer.from(`\ufeff${read(file).replaceAll("\n", "\r\n")}`, "utf16le");
  await kibitz.open("view=check");
  await page.setInputFiles("[type=file]", { name: "a.txt", mimeType: "", buffer: utf16("correct-one-round.txt") });
  await expect(verdict(page)).toHaveAttribute("data-verdict", "correct");
  await expect(kibitz.field("output")).toHaveValue(read("correct-one-round.txt"));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "b.txt"));
      return data;
    },
    [...utf16("keeps-one-card.txt")],
  );
  await page.dispatchEvent(".result", "drop", { dataTransfer });
  await expect(verdict(page)).toHaveAttribute("data-mistake", "keeps-one-card");
});

test("the output of a loop that never ends is checked from its start", async ({ kibitz, page }) => {
  await kibitz.open("view=check");
  await paste(kibitz, `Peter, who has these cards: ${"[4, 1, 2, 3, 5, 6] ".repeat(2)}\n`.repeat(60_000));
  await expect(verdict(page)).toHaveAttribute("data-line", "2");
  await expect(verdict(page)).toContainText("longer than 2 MB");
  await expect(page.locator(".remark")).toContainText("not shown");
  await paste(kibitz, read("correct-one-round.txt"));
  await expect(kibitz.field("output")).toHaveValue(read("correct-one-round.txt"));
  await expect(verdict(page)).toHaveAttribute("data-verdict", "correct");
});

test("the wrong line of a paste that is longer than the field is in sight", async ({ kibitz, page }) => {
  await kibitz.open("view=check");
  for (const text of [read("takes-from-bottom.txt"), "\n".repeat(150) + read("takes-from-bottom.txt")]) {
    await kibitz.field("output").fill("");
    await paste(kibitz, text);
    await expect(verdict(page)).toHaveAttribute("data-mistake", "takes-from-bottom");
    // The browser's own scroll to the caret comes after the verdict.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
    await expect(page.locator(".marker")).toBeInViewport();
  }
});

test("the task is in the link, and one round does not finish the game", async ({ kibitz, page }) => {
  const sign = () => page.locator(".status").evaluate((status) => getComputedStyle(status, "::before").content);
  await kibitz.open("view=check&task=game");
  await expect(kibitz.field("task")).toHaveValue("game");
  await paste(kibitz, read("correct-one-round.txt"));
  await expect(verdict(page)).toHaveAttribute("data-unfinished");
  expect(await sign()).not.toContain("✓");
  await kibitz.field("task").selectOption("round");
  await kibitz.atAddress("view=check&task=round");
  await expect(verdict(page)).not.toHaveAttribute("data-unfinished");
  expect(await sign()).toContain("✓");
});

test("neither a picture nor Clear loses the text", async ({ kibitz, page }) => {
  const text = read("correct-one-round.txt");
  await kibitz.open("view=check");
  await paste(kibitz, text);
  await page.setInputFiles("[type=file]", { name: "a.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(kibitz.alert).toContainText("not plain text");
  await expect(kibitz.field("output")).toHaveValue(text);
  await kibitz.press("sample-output");
  await expect(kibitz.field("output")).toHaveValue("");
  await kibitz.press("sample-output");
  await expect(kibitz.field("output")).toHaveValue(text);
});
