import { mkdir, readFile, writeFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { moodleClass } from "./support/class.js";
import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { linkTo, program } from "./support/programs.js";
import { SIZES } from "./support/sizes.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const row = (page, path) => page.locator(`[data-submission="${path}"]`);
const student = (page, number) => page.locator(`[data-student="${number}"]`);
const isDone = (page) => expect(page.locator("[data-report=done]")).toBeVisible({ timeout: 60_000 });
const TIE = program("round-tie-to-second");
const CLASS = moodleClass([TIE, program("round-zip"), TIE, null]);

async function downloaded(kibitz, value) {
  const [download] = await Promise.all([kibitz.page.waitForEvent("download"), kibitz.press("download", value)]);
  return readFile(await download.path());
}

test("a class is marked by keyboard, survives a reload, and goes back to Moodle", async ({ kibitz, page }) => {
  await kibitz.open("view=program&task=round");
  await kibitz.field("program").setInputFiles(CLASS.zip);
  await isDone(page);
  await kibitz.field("maximum").fill("10");
  await student(page, 1).click();
  await kibitz.field("comment").fill("Is a < b & b < a?");
  await kibitz.field("mark").fill("6,5");
  for (const key of ["Enter", "9", "Enter", "Enter", "1", "5", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".mark-form [role=alert]")).toContainText("from 0 to 10");
  await expect(student(page, 4)).not.toHaveAttribute("data-mark");

  await page.reload();
  await kibitz.field("program").setInputFiles(CLASS.zip);
  await isDone(page);
  const marks = page.locator("[data-submission]").evaluateAll((rows) => rows.map((one) => one.dataset.mark));
  expect(await marks).toEqual(["6.5", "9", "0", undefined]);

  const other = CLASS.worksheet.buffer.toString().replace("Student 02", "Someone Else");
  await page.locator("input[name=worksheet]").setInputFiles(file("other.csv", other));
  await expect(page.locator("dialog [role=alert]")).toContainText("number 2");
  await page.locator("input[name=worksheet]").setInputFiles(CLASS.worksheet);
  await expect(page.locator("dialog")).toContainText("fills 3 rows");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(String(await downloaded(kibitz, "worksheet"))).toMatch(
    /Participant 1,Student 01,.*,6\.5,10\.00,.*a &lt; b &amp;/s,
  );
  const feedback = unzipSync(await downloaded(kibitz, "feedback"));
  expect(strFromU8(feedback["Student 01_1_assignsubmission_file/feedback.txt"])).toContain("Is a < b & b < a?");
  expect(String(await downloaded(kibitz, "csv"))).toContain("wrong,tie-to-second,,[1] / [1],0,1,6.5,Is a");
});

test("a program is stepped through, and both ways back find the report as it was", async ({ kibitz, page }) => {
  await kibitz.open(linkTo("mine = 1"));
  const documents = Array.from({ length: 40 }, (_, place) => file(`a${place}.pdf`, ""));
  const programs = [file("b.py", program("round-zip")), file("novak.PY", `# Novak\nprint("Novak")\n${TIE}`)];
  await kibitz.field("program").setInputFiles([...documents, ...programs]);
  await isDone(page);
  await expect(row(page, "b.py")).toHaveAttribute("data-status", "correct");
  await expect(page.getByRole("region", { name: "Class report" })).toBeVisible();

  await row(page, "novak.PY").click();
  for (const goBack of [() => page.goBack(), () => kibitz.press("report", "all")]) {
    await kibitz.press("report");
    await expect(page.locator("[data-trace]")).toBeVisible();
    await expect(page).toHaveURL(/hands=1\/1/);
    await goBack();
    await expect(row(page, "novak.PY")).toBeInViewport();
    await expect(row(page, "novak.PY").getByRole("button")).toBeFocused();
  }

  await kibitz.field("hide-names").check();
  await kibitz.press("report");
  await kibitz.press("run");
  await expect(page.locator("[data-printed]")).toContainText("___");
  expect(await page.locator("#app").innerHTML()).not.toMatch(/novak/i);
  await kibitz.press("report", "all");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const { width, height } of SIZES) {
    await page.setViewportSize({ width, height });
    const inSight = ["[data-value=return]", "[name=maximum]", "[name=hide-names]", "[name=task]"];
    expect(await page.evaluate(layoutFaults, { inSight }), `${width}×${height}`).toEqual({});
  }

  await kibitz.press("leave-report");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await expect(page.locator("kibitz-editor")).toHaveJSProperty("value", "mine = 1");
});

test("a file opens by its coding line, and a refusal goes with the next good file", async ({ kibitz }) => {
  await kibitz.open("view=program");
  const bytes = (text) => file("war.py", Buffer.from(text, "latin1"));
  await kibitz.field("program").setInputFiles(bytes("a = 1\nb = '\xe8'"));
  await expect(kibitz.alert).toContainText("Line 2");
  await kibitz.field("program").setInputFiles(bytes("# coding: cp1250\nb = '\xe8'"));
  await expect(kibitz.alert).toBeEmpty();
  expect(await kibitz.source()).toBe("# coding: cp1250\nb = 'č'");
});

test("a folder is picked or dropped, and a program that hangs or kills Python spoils no other @slow", async ({
  kibitz,
  page,
}, info) => {
  const folder = info.outputPath("class");
  await mkdir(`${folder}/Žan`, { recursive: true });
  await writeFile(`${folder}/.DS_Store`, "");
  await writeFile(`${folder}/a.py`, "sum(range(10**12))");
  await writeFile(`${folder}/b.py`, "import os\nos._exit(1)");
  await writeFile(`${folder}/Žan/vojna.py`, program("round-zip"));
  await kibitz.open("view=program");
  await kibitz.pythonIs("ready");
  await kibitz.field("folder").setInputFiles(folder);
  await kibitz.press("stop");
  await expect(page.locator("[data-report=stopped] [data-submission]")).toHaveCount(3);

  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  await isDone(page);
  await expect(row(page, "a.py")).toHaveAttribute("data-status", "untestable");
  await expect(row(page, "Žan/vojna.py")).toHaveAttribute("data-status", "correct");
  await expect(page.locator("[data-submission][data-status]")).toHaveCount(3);
});
