import { mkdir, readFile, writeFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/kibitz.js";
import { layoutFaults } from "./support/layout.js";
import { linkTo, program } from "./support/programs.js";
import { SIZES } from "./support/sizes.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const row = (page, path) => page.locator(`[data-submission="${path}"]`);
const isDone = (page) => expect(page.locator("[data-report=done]")).toBeVisible({ timeout: 60_000 });

test("a row opens its program, and both ways back find the report as it was", async ({ kibitz, page }) => {
  await kibitz.open(linkTo("mine = 1"));
  const documents = Array.from({ length: 40 }, (_, place) => file(`a${place}.pdf`, ""));
  const programs = [file("b.py", program("round-zip")), file("c.PY", program("round-tie-to-second"))];
  await kibitz.field("program").setInputFiles([...documents, ...programs]);
  await isDone(page);
  await expect(row(page, "b.py")).toHaveAttribute("data-status", "correct");
  await expect(page.getByRole("region", { name: "Class report" })).toBeVisible();

  for (const goBack of [() => page.goBack(), () => kibitz.press("report", "all")]) {
    await row(page, "c.PY").click();
    await expect(page.locator("[data-trace]")).toBeVisible();
    await expect(page).toHaveURL(/hands=1\/1/);
    await goBack();
    await expect(row(page, "c.PY")).toBeInViewport();
    await expect(row(page, "c.PY").getByRole("button")).toBeFocused();
  }
  const [download] = await Promise.all([page.waitForEvent("download"), kibitz.press("download", "csv")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^\ufefffile,.*c\.PY,wrong,tie-to-second/s);

  await kibitz.field("hide-names").check();
  expect(await page.locator("#app").innerHTML()).not.toContain("c.PY");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const { width, height } of SIZES) {
    await page.setViewportSize({ width, height });
    const inSight = ["[data-value=csv]", "[name=hide-names]", "[name=task]"];
    expect(await page.evaluate(layoutFaults, { inSight }), `${width}×${height}`).toEqual({});
  }

  await kibitz.press("leave-report");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  await expect(page.locator("kibitz-editor")).toHaveJSProperty("value", "mine = 1");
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
