import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/kibitz.js";

/** A link, and the buttons to press there. */
const STATES = [
  ["seed=759&step=4&output=1"],
  ["seed=1&step=end&tie=never"],
  ["deck=standard&tie=war&seed=8&predict=1&embed=1", ["step"]],
  ["game=old-maid&seed=38&step=3&lang=tr"],
  ["game=old-maid&seed=42&seat=0&speed=instant"],
  ["seed=1&step=2&code=1"],
  ["view=deck&seed=1&calls=shuffle:0,maid-hand:frank,deal:0:13:1&follow=3&code=1"],
  ["view=deck&lang=tr", ["call", "deal"]],
  ["lesson=war&part=2&press=1", ["guess", "0"]],
  ["seed=1", ["open", "lessons"]],
  ["view=check", ["sample-output"]],
  ["view=check&lang=sl", ["check"]],
  ["view=lab&deck=7x2&games=900", ["run"], ["another-sample"]],
  ["view=lab&game=old-maid&games=all&lang=tr", ["run"]],
  ...["deal", "rules", "examples", "discards", "keys", "share"].map((name) => ["step=3&lang=sl", ["open", name]]),
];

for (const theme of ["light", "dark", "projector"]) {
  test(`axe finds nothing in the ${theme} theme${theme === "light" ? "" : " @slow"}`, async ({ kibitz, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [link, ...presses] of STATES) {
      await kibitz.open(`${link}&theme=${theme}`);
      for (const press of presses) await kibitz.press(...press);
      await expect(page.locator("[data-lab=running]")).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .setLegacyMode()
        .analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      expect.soft(findings, `${link} ${presses}`).toEqual([]);
    }
  });
}

test("a dialog takes the focus and gives it back", async ({ kibitz, page }) => {
  await kibitz.open();
  await kibitz.button("open", "examples").press("Enter");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await kibitz.atAddress("game=war&hands=2,4,2,5,5,6/1,6,3,1,3,4");
  await expect(kibitz.button("open", "examples")).toBeFocused();
});
