import { expect, Kibitz, test } from "./support/kibitz.js";
import { DIST } from "./support/server.js";

const SINGLE_FILE = new URL("kibitz.html", DIST).href;

/** Opens a page of the second origin, which keeps the messages that it hears. */
async function visit(page, host, body) {
  const listener = "<script>heard = []; onmessage = (event) => heard.push(event.data)</script>";
  host.pages.set("host.html", `<!doctype html><title>Course</title>${listener}${body}`);
  await page.goto(`${host.url}host.html`);
  const frames = await page.locator("iframe").all();
  return frames.map((frame) => new Kibitz(frame.contentFrame()));
}

const frame = (address, attributes = "") => `<iframe src="${address}" width="800" height="520" ${attributes}></iframe>`;
const heard = (page) => page.evaluate(() => window.heard);
const post = (page, message) => page.evaluate((data) => frames[0].postMessage(data, "*"), message);

test("the single file plays from a disk and asks for nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  const kibitz = new Kibitz(page, SINGLE_FILE);
  await kibitz.open("seed=42&speed=instant");
  await kibitz.press("end");
  await kibitz.atAddress("game=war&seed=42&step=16&speed=instant");
  expect(requests).toEqual([SINGLE_FILE]);
});

test("embeds are independent, and leave the host's focus, scroll and history alone", async ({ page, site, host }) => {
  const address = `${site.url}kibitz.html#embed=1&speed=instant&output=1&seed=42&step=9`;
  const frames = frame(address) + frame(address, 'sandbox="allow-scripts"');
  const [plain, sandboxed] = await visit(page, host, `<input autofocus><p style="height:2000px"></p>${frames}`);
  const state = () => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);
  const before = await state();
  for (const embed of [plain, sandboxed]) await embed.ready();
  await post(page, { kibitz: "press", action: "deal" });
  await post(page, { kibitz: "press", action: "end" });
  await expect(plain.app).toHaveAttribute("data-outcome");
  expect(await state()).toEqual(["INPUT", 0, before[2]]);
  await sandboxed.atStep(9);
  await sandboxed.press("end");
  await sandboxed.atStep(16);
  await sandboxed.press("copy", "output");
  await expect(sandboxed.page.locator("#notice")).toHaveText("Copied.");
  await expect(sandboxed.page.locator("nav")).toBeHidden();
  await expect(sandboxed.page.locator(".full-page")).toHaveAttribute(
    "href",
    /kibitz\.html#game=war&seed=42&step=16(?!.*embed)/,
  );
});

test("the host loads and presses, and hears of steps, the end, errors and the height", async ({ page, site, host }) => {
  const [embed] = await visit(page, host, frame(`${site.url}#embed=1&speed=fast`));
  await embed.ready();
  await post(page, { kibitz: "load", link: "hands=2,3/1,1" });
  await post(page, { kibitz: "press", action: "round" });
  await embed.atStep(2);
  await post(page, { kibitz: "press", action: "download" });
  await post(page, { kibitz: "load", link: "seed=x" });
  const link = (step) => `game=war&hands=2,3/1,1${step}&speed=fast&embed=1`;
  await expect
    .poll(() => heard(page))
    .toEqual([
      { kibitz: "height", height: 520 },
      { subject: "lti.frameResize", height: 520 },
      { context: "h5p", action: "resize", scrollHeight: 520 },
      expect.objectContaining({ kibitz: "ready", step: 0 }),
      { kibitz: "step", step: 0, link: link("") },
      { kibitz: "step", step: 1, link: link("&step=1") },
      { kibitz: "step", step: 2, link: link("&step=2") },
      { kibitz: "end", step: 2, outcome: "win-0" },
      { kibitz: "error", message: expect.stringContaining("download") },
      { kibitz: "error", message: expect.stringContaining("seed=x") },
    ]);
});

test("only the parent is listened to", async ({ page, site, host }) => {
  const [embed, sibling] = await visit(page, host, frame(`${site.url}#embed=1`).repeat(2));
  for (const one of [embed, sibling]) await one.ready();
  await sibling.app.evaluate(() => parent.frames[0].postMessage({ kibitz: "press", action: "skip" }, "*"));
  await post(page, { kibitz: "press", action: "step" });
  await embed.atStep(1);
});

test("reveal.js gets the clicker back at the end of the game", async ({ page, site, host }) => {
  const slides = `<section>${frame(`${site.url}kibitz.html#embed=1&hands=2,3/1,1`)}</section><section>2</section><section>3</section>`;
  const [embed] = await visit(
    page,
    host,
    `<link rel="stylesheet" href="reveal.js/dist/reveal.css"><div class="reveal"><div class="slides">${slides}</div></div>
     <script src="reveal.js/dist/reveal.js"></script><script>Reveal.initialize()</script>`,
  );
  const slide = () => page.evaluate(() => Reveal.getIndices().h);
  await embed.press("step");
  await page.keyboard.press("PageDown");
  await embed.atStep(2);
  expect(await slide()).toBe(0);
  for (const next of [1, 2]) {
    await page.keyboard.press("PageDown");
    await expect.poll(slide).toBe(next);
  }
  for (const previous of [1, 0]) {
    await page.keyboard.press("PageUp");
    await expect.poll(slide).toBe(previous);
  }
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("IFRAME");
  await page.keyboard.press("PageUp");
  await embed.atStep(1);
});

test("any other host leaves the clicker with the game", async ({ page, site, host }) => {
  const [embed] = await visit(page, host, frame(`${site.url}kibitz.html#embed=1&hands=2/1`));
  await embed.press("step");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await embed.atStep(0);
});

test("embedded labs start no worker until one is used, and keep their own work over a reload", async ({
  page,
  site,
}) => {
  const labs = await visit(page, site, frame(`${site.url}#view=lab&embed=1&seed=1&games=50`).repeat(2));
  for (const lab of labs) await lab.ready();
  expect(page.workers()).toHaveLength(0);
  await labs[1].field("seed").fill("7");
  await labs[1].press("run");
  await expect(labs[1].page.locator("[data-lab=done]")).toBeVisible();
  await page.reload();
  await expect(labs[1].field("seed")).toHaveValue("7");
  await expect(labs[0].field("seed")).toHaveValue("1");
});

test("Share gives a link and a snippet that hide what was chosen", async ({ kibitz, page, host }) => {
  await kibitz.open(`seed=42&step=3&names=${encodeURIComponent('"><b>,B')}`, "kibitz.html");
  await kibitz.press("open", "share");
  for (const control of ["deal", "end", "timeline", "rules"]) await kibitz.field(`hide-${control}`).check();
  await kibitz.press("copy", "link");
  expect(await kibitz.clipboard()).toMatch(/kibitz\.html#game=war&seed=42&.*step=3&hide=deal,end,timeline,rules$/);
  await kibitz.press("copy", "snippet");
  const [embed] = await visit(page, host, `<meta charset="utf-8">${await kibitz.clipboard()}`);
  await expect(page.getByRole("link", { name: "War · Kibitz" })).toBeVisible();
  await expect(page.locator("iframe")).toHaveAttribute("title", "War · Kibitz");
  await expect(embed.page.locator(".player h2").first()).toHaveText('"><b>');
  for (const hidden of [
    embed.button("deal"),
    embed.button("end"),
    embed.button("skip"),
    embed.field("step"),
    embed.button("open", "rules"),
  ]) {
    await expect(hidden).toHaveCount(0);
  }
  for (const key of ["d", "e", "End", "ArrowRight"]) await embed.button("round").press(key);
  await embed.atStep(4);
});

test("a downloaded game opens as it was, and can be downloaded again", async ({ kibitz, page }, testInfo) => {
  await kibitz.open("game=old-maid&seed=42&step=2&lang=tr&theme=dark");
  for (const step of [3, 4]) {
    await kibitz.press("step");
    await kibitz.press("open", "share");
    const [download] = await Promise.all([page.waitForEvent("download"), kibitz.press("download", "page")]);
    await download.saveAs(testInfo.outputPath(`${step}.html`));
    await page.goto(`file://${testInfo.outputPath(`${step}.html`)}`);
    await kibitz.atAddress(`game=old-maid&seed=42&step=${step}&lang=tr&theme=dark`);
  }
});

test("where wasm or scripts are blocked, the page says what to do", async ({ page, site, errors }) => {
  await page.goto(`${site.url}kibitz.html?csp=script-src 'unsafe-inline'`);
  await expect(page.getByRole("alert")).toContainText("open it from your computer");
  await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in" }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
  expect(errors).toEqual([]);
  await page.goto(`${site.url}kibitz.html?csp=script-src 'none'`);
  await expect(page.getByText("the site blocks scripts")).toBeVisible();
  errors.length = 0;
});

test("without a clipboard or full screen there is another way", async ({ kibitz, page, site, host }) => {
  await page.addInitScript(() => {
    document.execCommand = () => false;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await kibitz.open("hands=1/2&output=1");
  await kibitz.press("copy", "output");
  await expect(page.getByLabel("copy it yourself")).toHaveValue("[1]\n[2]\n\n");
  const [framed] = await visit(page, host, frame(`${site.url}kibitz.html`, 'sandbox="allow-scripts"'));
  await framed.button("round").press("f");
  await expect(framed.page.locator("#notice")).toContainText("F11");
});

test("a browser that is too old is told so", async ({ kibitz, page }) => {
  await page.addInitScript(() => {
    CSS.supports = (feature) => !feature.includes("light-dark");
  });
  await page.goto(kibitz.url);
  await expect(kibitz.alert).toContainText("This browser is too old");
  await expect(kibitz.alert).toContainText("Safari 17.5");
  await expect(kibitz.app).not.toHaveAttribute("data-ready");
});
