import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, Kibitz, test } from "./support/kibitz.js";
import { linkTo, program } from "./support/programs.js";
import { DIST } from "./support/server.js";

test.describe.configure({ timeout: 300_000 });

async function download(kibitz, what) {
  await kibitz.press("open", "share");
  const arrives = kibitz.page.waitForEvent("download", { timeout: 60_000 });
  await kibitz.press("download", what);
  const path = test.info().outputPath((await arrives).suggestedFilename());
  await (await arrives).saveAs(path);
  return path;
}

async function hand(kibitz, name) {
  const file = { name: "vojna.py", mimeType: "text/plain", buffer: Buffer.from(program(name)) };
  await kibitz.page.locator("input[name=program]").setInputFiles(file);
  await expect.poll(() => kibitz.source()).toBe(program(name));
  await kibitz.press("test");
  return kibitz.page.locator("[data-result]").getAttribute("data-result", { timeout: 60_000 });
}

test("the file that the single file makes works offline, and holds no solution @slow", async ({
  kibitz,
  page,
  context,
}) => {
  await page.goto(`${DIST}kibitz-python.html#${linkTo(program("round-zip"), "lang=sl")}`);
  const path = await download(kibitz, "page");
  const file = await readFile(path, "utf8");
  expect(file).not.toMatch(/<template data-(program|lesson-file)|zip\(peter|def removeMatches|program=\w/);

  await context.setOffline(true);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(pathToFileURL(path).href);
  await expect.poll(() => kibitz.source()).toContain("# Tukaj napiši");
  await expect(page.locator("[data-value=lessons]:visible")).toHaveCount(0);
  expect(await hand(kibitz, "round-zip")).toBe("correct");
});

test("a package reports to someone else's SCORM runtime, and keeps each student's text", async ({
  kibitz,
  page,
  site,
  host,
}) => {
  await kibitz.open("view=program");
  const zip = unzipSync(await readFile(await download(kibitz, "scorm")));
  const launched = strFromU8(zip["imsmanifest.xml"]).match(/scormtype="sco" href="(.*?)"/)[1];
  site.pages.set("package.html", Buffer.from(zip[launched]));
  site.pages.set(
    "course.html",
    `<!doctype html><script src="${host.url}scorm-again/dist/scorm12.min.js"></script><script>
      window.API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON({ cmi: { core: JSON.parse(decodeURIComponent(location.hash.slice(1))) } });
      API.on("LMSCommit", () => (window.committed = [API.cmi.core.score.raw, API.cmi.core.lesson_status]));
      API.on("LMSFinish", () => (window.isFinished = true));
    </script><iframe src="package.html" width="900" height="700"></iframe>`,
  );
  const student = new Kibitz(page.locator("iframe").contentFrame());
  const enter = async (core) => {
    await page.goto("about:blank");
    await page.goto(`${site.url}course.html#${encodeURIComponent(JSON.stringify(core))}`);
    await student.ready();
  };
  const grade = () => page.evaluate(() => window.committed);

  await enter({ student_id: "ana" });
  await hand(student, "round-prints-old-hands");
  expect(await grade()).toEqual(["80", "incomplete"]);
  await hand(student, "round-zip");
  expect(await grade()).toEqual(["100", "passed"]);
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => window.isFinished)).toBe(true);

  await enter({ student_id: "bor", score: { raw: "80" }, lesson_status: "incomplete" });
  expect(await student.source()).toContain("# Your program goes here.");
  await expect(student.button("undo")).toHaveCount(0);
  expect(await hand(student, "round-tie-to-second")).toBe("wrong");
  expect(await grade()).toEqual(["80", "incomplete"]);

  await enter({ student_id: "ana" });
  expect(await student.source()).toBe(program("round-zip"));

  await page.goto(`${site.url}package.html`);
  await expect(page.getByText("Nothing is reported")).toBeVisible();
  expect(await kibitz.source()).toContain("# Your program goes here.");
  await hand(kibitz, "round-other-names");
  await page.reload();
  await expect.poll(() => kibitz.source()).toBe(program("round-other-names"));
  const otherTab = new Kibitz(await page.context().newPage());
  await otherTab.page.goto(`${site.url}package.html`);
  await expect.poll(() => otherTab.source()).toContain("# Your program goes here.");
});
