import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, Kibitz, test } from "./support/kibitz.js";
import { moodle } from "./support/moodle.js";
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
  await expect(page.locator(":is([data-value=lessons], [data-value=share], nav, [name=task]):visible")).toHaveCount(0);
  expect(await hand(kibitz, "round-zip")).toBe("correct");
  await page.locator(".cm-content").press("ControlOrMeta+Enter");
  await expect(page.locator("[data-trace=done]")).toBeVisible();
  expect(await kibitz.source()).toBe(program("round-zip"));

  await kibitz.press("open", "removal");
  await kibitz.press("remove-work");
  await page.locator(".cm-content").press("ControlOrMeta+z");
  expect(await kibitz.source()).toContain("# Tukaj napiši");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("zip(");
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
      API.loadFromJSON({ cmi: JSON.parse(decodeURIComponent(location.hash.slice(1))) });
      API.on("LMSCommit", () => (window.committed = [API.cmi.core.score.raw, API.cmi.core.lesson_status]));
      API.on("LMSFinish", () => (window.isFinished = true));
    </script><iframe src="package.html" width="900" height="700"></iframe>`,
  );
  const student = new Kibitz(page.locator("iframe").contentFrame());
  const enter = async (core, suspend_data = "") => {
    await page.goto("about:blank");
    await page.goto(`${site.url}course.html#${encodeURIComponent(JSON.stringify({ core, suspend_data }))}`);
    await student.ready();
  };
  const grade = () => page.evaluate(() => window.committed);

  await enter({ student_id: "ana" });
  await hand(student, "round-prints-old-hands");
  expect(await grade()).toEqual(["80", "incomplete"]);
  await hand(student, "round-zip");
  expect(await grade()).toEqual(["100", "passed"]);
  await expect(student.page.getByText("has your best score: 100")).toBeVisible();
  const anasText = await page.evaluate(() => API.cmi.suspend_data);
  await page.locator("iframe").evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => window.isFinished)).toBe(true);

  await enter({ student_id: "bor", score: { raw: "80" }, lesson_status: "incomplete" });
  expect(await student.source()).toContain("# Your program goes here.");
  await expect(student.button("undo")).toHaveCount(0);
  expect(await hand(student, "round-tie-to-second")).toBe("wrong");
  expect(await grade()).toEqual(["80", "incomplete"]);

  await enter({ student_id: "ana" }, anasText);
  expect(await student.source()).toBe(program("round-zip"));

  await page.goto(`${site.url}package.html`);
  await expect(page.getByText("Your score is not sent")).toBeVisible();
  expect(await kibitz.source()).toContain("# Your program goes here.");
  await hand(kibitz, "round-other-names");
  await page.reload();
  await expect.poll(() => kibitz.source()).toBe(program("round-other-names"));
  const otherTab = new Kibitz(await page.context().newPage());
  await otherTab.page.goto(`${site.url}package.html`);
  await expect.poll(() => otherTab.source()).toContain("# Your program goes here.");
});

test("in Moodle a score is sent until it arrives, and the program follows the student @slow", async ({
  kibitz,
  page,
  browser,
  site,
  errors,
}) => {
  await kibitz.open("view=program");
  const zip = unzipSync(await readFile(await download(kibitz, "scorm")));
  const server = await moodle(site, Buffer.from(zip["index.html"]), 4096);
  const inFrame = (page) => new Kibitz(page.locator("iframe").contentFrame());
  const [student, remark] = [inFrame(page), inFrame(page).page.locator(".gradebook")];
  await server.serve(page);
  await student.pythonIs("ready");

  server.state = "down";
  await hand(student, "round-prints-old-hands");
  await expect(remark).toContainText("Your score of 80 is not sent yet. Your course site does not answer.");
  server.state = "up";
  await expect(remark).toContainText("has your best score: 80", { timeout: 30_000 });
  expect(server.record).toMatchObject({ "cmi.core.score.raw": "80", "cmi.core.exit": "suspend" });
  expect(server.record["cmi.core.session_time"]).toMatch(/^00:\d\d:\d\d$/);

  server.state = "logged out";
  await hand(student, "round-zip");
  await expect(remark).toContainText("Your score of 100 is not sent yet. You are logged out");
  await page.goto("about:blank");
  server.state = "up";
  await server.serve(page);
  await expect(remark).toContainText("has your best score: 100");
  expect(server.record).toMatchObject({ "cmi.core.score.raw": "100", "cmi.core.lesson_status": "passed" });

  await student.page.locator(".cm-content").fill(`# ${randomBytes(5000).toString("hex")}`);
  await expect(remark).toContainText("too long for the course site");
  const elsewhere = await browser.newPage();
  await server.serve(elsewhere);
  await expect.poll(() => inFrame(elsewhere).source()).toBe(program("round-zip"));
  await expect(inFrame(elsewhere).page.locator(".gradebook")).toContainText("older version of your program");
  await elsewhere.close();
  // The browser reports each request that a dead server has not answered.
  expect(errors.splice(0).filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
});

test("two tabs lose none of each other's work, and a full storage is still known after a reload", async ({
  kibitz,
  page,
  context,
}) => {
  const other = new Kibitz(await context.newPage(), kibitz.url);
  await kibitz.open("view=program");
  await page.locator(".cm-content").fill("a = 1");
  await other.open("view=program");
  await other.page.locator(".cm-content").fill("a = 1\nb = 2");
  await other.page.close();
  await page.locator(".cm-content").fill("a = 1 ");
  await kibitz.press("undo");
  expect(await kibitz.source()).toBe("a = 1\nb = 2");

  await page.evaluate(() => {
    for (let size = 2 ** 22, number = 0; size >= 1; number++) {
      try {
        localStorage.setItem(number, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.locator(".cm-content").fill("too_long_to_be_kept = 1234567890 + 1234567890");
  await expect(page.locator(".source .remark")).toContainText("Download it");
  await page.reload();
  await expect(page.locator(".source .remark")).toContainText("Download it");
  expect(await kibitz.source()).toContain("too_long_to_be_kept");
});
