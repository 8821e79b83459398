import { expect, test } from "./support/kibitz.js";

test("the clicker goes on and back after any click", async ({ kibitz, page }) => {
  const clicks = {
    timeline: () => kibitz.field("step").click({ position: { x: 3, y: 10 } }),
    "language list": async () => {
      await kibitz.field("lang").click();
      await page.keyboard.press("Escape");
    },
    "closed dialog": async () => {
      await kibitz.press("open", "rules");
      await kibitz.press("close");
    },
    "open dialog": () => kibitz.press("open", "examples"),
    "Python panel": () => page.locator("[data-listing]").click(),
  };
  for (const [name, click] of Object.entries(clicks)) {
    await test.step(name, async () => {
      await kibitz.open("seed=42&code=1");
      await click();
      for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
      await kibitz.atAddress("game=war&seed=42&step=1&code=1");
    });
  }
});

test("Space pauses, and never presses the button that was clicked last", async ({ kibitz, page }) => {
  await kibitz.open("seed=42&speed=slow");
  await kibitz.press("end");
  await kibitz.press("output");
  for (let press = 0; press < 3; press++) await page.keyboard.press("Space");
  await expect(kibitz.button("pause")).toBeDisabled();
  await expect(kibitz.button("output")).toHaveAttribute("aria-pressed", "true");
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(kibitz.button("code")).toHaveAttribute("aria-pressed", "true");
});

/** Runs in the page. Gives the focus to the control of this number, and describes it. */
function focusControl(number) {
  const candidates = document.querySelectorAll("a[href], button, input, select, textarea, [tabindex='0']");
  const control = [...candidates].filter((one) => one.checkVisibility({ visibilityProperty: true }))[number];
  control?.focus();
  return control?.cloneNode().outerHTML;
}

const isIdle = () => !document.querySelector("[data-python=loading], [data-python=busy], [data-lab=running]");
const place = () => `${document.querySelector("#app").dataset.part} ${document.querySelector(".words").textContent}`;

for (const lesson of ["war", "classes"]) {
  test(`the clicker works from every control in every part of the lesson on ${lesson} @slow`, async ({
    kibitz,
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await kibitz.open(`lesson=${lesson}`);
    const parts = Number(await kibitz.app.getAttribute("data-parts"));
    // The address lags behind the page, but a press that the page has taken is kept from the browser.
    await page.evaluate(() =>
      addEventListener("keydown", (key) => Object.assign(window, { wasTaken: key.defaultPrevented })),
    );
    for (let part = 1; part <= parts; part++) {
      await kibitz.field("part").selectOption(String(part));
      await page.waitForFunction(isIdle, null, { timeout: 60_000 });
      const start = await page.evaluate(place);
      let tried = 0;
      for (; ; tried++) {
        const control = await page.evaluate(focusControl, tried);
        if (!control) break;
        await page.keyboard.press("PageDown");
        expect(await page.evaluate(() => window.wasTaken), `part ${part}: ${control}`).toBe(true);
        // Page Up would leave the part if Page Down had not moved on.
        await page.keyboard.press("PageUp");
        await page.waitForFunction(isIdle);
        expect(await page.evaluate(place), `part ${part}: ${control}`).toBe(start);
      }
      expect(tried).toBeGreaterThan(8);
    }
  });
}

test("in a lesson the clicker works from an open list, a dialog's field and the editor", async ({ kibitz, page }) => {
  const pageDownLeadsTo = async (link) => {
    await page.keyboard.press("PageDown");
    await kibitz.atAddress(link);
    await expect(page.locator("[data-off-path], select:open, dialog[open]")).toHaveCount(0);
  };
  await kibitz.open("lesson=war&part=3");
  await kibitz.field("part").click();
  await expect(page.locator("select:open")).toHaveCount(1);
  await pageDownLeadsTo("lesson=war&part=3&press=1");
  await kibitz.press("open", "deal");
  await kibitz.field("hands").fill("not a hand");
  await pageDownLeadsTo("lesson=war&part=3&press=2");

  await kibitz.go("lesson=war&part=11");
  await kibitz.field("deck").fill("7x2");
  await pageDownLeadsTo("lesson=war&part=11");
  await expect(kibitz.field("deck")).toHaveValue("6x2");

  await kibitz.go("lesson=war&part=7&press=6");
  await kibitz.pythonIs("ready");
  await page.locator(".cm-content").click();
  await pageDownLeadsTo("lesson=war&part=7&press=7");
});
