import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const ROOT = new URL("../../", import.meta.url);
const inSource = readdirSync(new URL("src", ROOT), { recursive: true, encoding: "utf8" }).map((path) => `src/${path}`);
const SHEETS = ["style.css", ...inSource.filter((path) => path.endsWith(".css"))]
  .map((path) => readFileSync(new URL(path, ROOT), "utf8").replaceAll(/\/\*.*?\*\//gs, ""))
  .join("\n");

test("all size queries together have at most ten thresholds", () => {
  const queries = SHEETS.match(/@(media|container)[^{]*/g).join(" ");
  const sizes = queries
    .match(/\([^()]*\)/g)
    .filter((condition) => /width|height|size|ratio|orientation/.test(condition));
  // `width < 560px` and `width >= 560px` are the two sides of one threshold.
  const thresholds = new Set(sizes.map((condition) => condition.replace(" >= ", " < ")));
  expect(thresholds).toContain("(width < 780px)");
  expect(thresholds.size, [...thresholds].join(" ")).toBeLessThanOrEqual(10);
});

test("every user-select has the prefix that Safari needs", () => {
  const values = (pattern) => [...SHEETS.matchAll(pattern)].map((match) => match[1]);
  expect(values(/-webkit-user-select: (\w+)/g)).toEqual(values(/\suser-select: (\w+)/g));
});
