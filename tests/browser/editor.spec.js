import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "./support/kibitz.js";

const FIRST =
  "for petrova, pavlova in zip(peter, pavel):\n    if petrova > pavlova:\n        novi_peter.append(petrova)";

/** The element alone, between two buttons on a long page. It has its value before its class is loaded. */
const test = base.extend({
  async editor({ kibitz, page }, use) {
    await kibitz.open();
    await page.route("**/python/wasm-*", () => {});
    await page.evaluate((text) => {
      const box = document.createElement("section");
      box.id = "box";
      box.innerHTML = `<button>before</button><div style="display: flex; width: 340px; height: 300px; background: var(--sheet)">
        <kibitz-editor name="trial" data-name="Program"></kibitz-editor></div><button>after</button>`;
      document.body.append(box);
      document.documentElement.style.overflow = document.body.style.overflow = "visible";
      box.querySelector("kibitz-editor").value = text;
      window.edits = [];
      addEventListener("input", ({ target }) => edits.push([target.localName, target.value]));
      kibitzBoot.startPython(() => {}).catch(() => {});
    }, FIRST);
    await expect(page.getByRole("textbox", { name: "Program" })).toBeVisible();
    await use(page.locator("#box kibitz-editor"));
  },
});

const set = (editor, value) => editor.evaluate((element, value) => Object.assign(element, { value }), value);
const mark = (editor, marks) => editor.evaluate((element, marks) => Object.assign(element.dataset, marks), marks);

test("each edit is one event, and the page's own text is one step of Undo", async ({ editor, page }) => {
  await editor.locator(".cm-content").press("ControlOrMeta+z");
  await expect(editor).toHaveJSProperty("value", FIRST);
  await set(editor, "if a:");
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.type("b");
  await expect
    .poll(() => page.evaluate(() => edits))
    .toEqual([
      ["kibitz-editor", "if a:\n    "],
      ["kibitz-editor", "if a:\n    b"],
    ]);

  await editor.evaluate((old) => old.replaceWith(Object.assign(old.cloneNode(), { value: "other" })));
  await expect(editor).toHaveJSProperty("value", "other");
  await editor.locator(".cm-content").press("ControlOrMeta+z");
  await expect(editor).toHaveJSProperty("value", "if a:\n    b");
});

test("Tab indents, and after Escape it leaves either way", async ({ editor, page }) => {
  const text = editor.locator(".cm-content");
  await text.press("Tab");
  await expect(editor).toHaveJSProperty("value", `    ${FIRST}`);
  for (const [key, name] of Object.entries({ Tab: "after", "Shift+Tab": "before" })) {
    await text.press("Escape");
    await expect(text).not.toBeFocused();
    await page.keyboard.press(key);
    await expect(page.locator("#box").getByRole("button", { name })).toBeFocused();
  }
});

test("a marked line comes into sight inside the editor only, with its note clear of the code", async ({
  editor,
  page,
}) => {
  await set(editor, `${FIRST}\n`.repeat(300));
  for (const [marks, selector] of [
    [{ current: 601, note: "1 > 6 is", noteStrong: "False" }, ".cm-line[aria-current]"],
    [{ current: "", fault: 30 }, ".cm-line.cm-fault"],
  ]) {
    await mark(editor, marks);
    await expect(editor.locator(`${selector} .cm-note`)).toHaveText("1 > 6 is False");
    const place = (line) => {
      const note = line.querySelector(".cm-note");
      const code = new Range();
      code.setStart(line, 0);
      code.setEndBefore(note);
      const [chip, box] = [note, line.closest("kibitz-editor")].map((element) => element.getBoundingClientRect());
      const covers = (r) => r.right > chip.left + 1 && r.bottom > chip.top + 1 && r.top < chip.bottom - 1;
      return {
        isInSight: line.getBoundingClientRect().top >= box.top && chip.bottom <= box.bottom && chip.right <= box.right,
        coversCode: [...code.getClientRects()].some(covers),
      };
    };
    await expect.poll(() => editor.locator(selector).evaluate(place)).toEqual({ isInSight: true, coversCode: false });
  }
  expect(await page.evaluate(() => [scrollY, document.querySelector("#box").offsetTop >= innerHeight])).toEqual([
    0,
    true,
  ]);
});

test("it passes axe in every theme @slow", async ({ editor, page }) => {
  await set(editor, `${FIRST}  # a comment\n`.repeat(9));
  await mark(editor, { current: 2, fault: 3, note: "1 > 6 is", noteStrong: "False" });
  await editor.scrollIntoViewIfNeeded();
  for (const theme of ["light", "dark", "projector"]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    expect((await new AxeBuilder({ page }).include("#box kibitz-editor").analyze()).violations, theme).toEqual([]);
  }
});

test("a dropped file is left to the page", async ({ editor, page }) => {
  const hasReachedPage = await editor.locator(".cm-content").evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["dropped"], "vojna.py"));
    let hasReachedPage = false;
    addEventListener("drop", () => (hasReachedPage = true));
    text.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    return hasReachedPage;
  });
  await page.waitForTimeout(300);
  expect(hasReachedPage).toBe(true);
  await expect(editor).toHaveJSProperty("value", FIRST);
});

for (const [shape, piece] of Object.entries({ "many lines": "a.b(c, d)\n", "one line": "a.b(c,d)+(" })) {
  test(`a paste of 5 MB in ${shape} does not hang it @slow`, async ({ editor }) => {
    const { length, time } = await editor.evaluate(async (element, piece) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", piece.repeat(500_000));
      const start = performance.now();
      element.querySelector(".cm-content").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      return { length: element.value.length, time: performance.now() - start };
    }, piece);
    expect(length).toBe(5_000_000 + FIRST.length);
    expect(time).toBeLessThan(5_000);
  });
}
