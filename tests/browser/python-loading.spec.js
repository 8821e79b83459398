import { expect, test } from "./support/kibitz.js";

const start = (page) =>
  page.evaluate(() => {
    window.percents = [];
    return kibitzBoot
      .startPython((percent) => percents.push(percent))
      .then(
        () => "started",
        (error) => error instanceof Error && error.message,
      );
  });

test("Python loads only when it is asked for, once, and with progress", async ({ kibitz, page }) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/python/") && asked.push(request.url()));
  await kibitz.open();
  expect([await page.evaluate(() => kibitzBoot.hasPython()), asked]).toEqual([true, []]);
  expect(await start(page)).toBe("started");
  const percents = await page.evaluate(() => percents);
  expect(percents.length).toBeGreaterThan(2);
  expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  expect(percents.at(-1)).toBe(100);
  expect(await start(page)).toBe("started");
  expect(asked[0]).toContain("/editor-");
  expect(asked).toHaveLength(5);
  await expect(page.locator("iframe")).toHaveCount(1);
});

test("a missing or a wrong file is an error, and the next call tries again @slow", async ({ kibitz, page, errors }) => {
  await kibitz.open();
  await page.route("**/python/wasm-*", (route) => route.fulfill({ status: 404 }), { times: 1 });
  expect(await start(page)).toMatch(/wasm: 404$/);
  expect(errors.splice(0)).toEqual([expect.stringContaining("404")]);
  await page.route("**/python/library-*", (route) => route.fulfill({ body: "<h1>Log in</h1>" }), { times: 1 });
  expect(await start(page)).toMatch(/is not the file that was built$/);
  expect(await start(page)).toBe("started");
});

for (const policy of ["worker-src 'none'", "script-src 'self' 'unsafe-inline'", "sandbox allow-scripts"]) {
  test(`the site says that Python cannot start under ${policy} @slow`, async ({ page, site, errors }) => {
    await page.goto(`${site.url}?csp=${policy}`);
    expect(await start(page)).toMatch(/^Python cannot start|^Failed to fetch/);
    await expect(page.locator("iframe")).toHaveCount(0);
    // The browser reports what it has blocked.
    await page.close();
    errors.length = 0;
  });
}

test("kibitz.html and a downloaded page have no Python @slow", async ({ kibitz, page, site }) => {
  await kibitz.open("", "kibitz-python.html");
  const copy = await page.evaluate(() => kibitzBoot.singleFile("seed=1", true));
  expect(copy).not.toContain('<script id="python-wasm"');
  // This is the upload limit of a PHP site that has not raised it.
  expect(copy.length).toBeLessThan(2 * 2 ** 20);
  site.pages.set("copy.html", copy);
  for (const file of ["copy.html", "kibitz.html"]) {
    await kibitz.open("", file);
    expect(await page.evaluate(() => kibitzBoot.hasPython())).toBe(false);
    expect(await start(page)).toBe("this page has no Python");
  }
});

for (const file of ["index.html", "kibitz-python.html"]) {
  test(`${file} carries the licences of what is bundled`, async ({ kibitz, page }) => {
    await kibitz.open("", file);
    const text = await page.evaluate(() => kibitzBoot.licences());
    const parts = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "libffi", "@codemirror/view", "@lezer/lr"];
    for (const part of [...parts, "serde_json", "kibitz 0."]) expect(text).toContain(part);
  });
}
