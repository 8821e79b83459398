import { readFileSync } from "node:fs";

const noto = (family) =>
  ["latin", "latin-ext"].map((letters) =>
    [400, 700].map((weight) => `@fontsource/${family}/files/${family}-${letters}-${weight}-normal.woff2`),
  );
const dejaVu = (family) => [["", "-Bold"].map((weight) => `dejavu-fonts-ttf/ttf/${family}${weight}.ttf`)];

/**
 * Noto has narrow letters and tall lines, and DejaVu is the widest of the usual system fonts.
 * Each of the page's three families has pairs of a regular and a bold file.
 */
export const FONTS = {
  Noto: { sans: noto("noto-sans"), serif: noto("noto-serif"), mono: dejaVu("DejaVuSansMono") },
  DejaVu: { sans: dejaVu("DejaVuSans"), serif: dejaVu("DejaVuSerif"), mono: dejaVu("DejaVuSansMono") },
};

/** Puts one of `FONTS` in place of the system's fonts, until the page is loaded again. */
export async function useFont(page, site, name) {
  const faces = Object.entries(FONTS[name]).flatMap(([family, pairs]) =>
    pairs.flatMap((pair) => pair.map((file, place) => ({ family, file, weight: place ? "bold" : "normal" }))),
  );
  for (const { file } of faces) {
    if (!site.pages.has(file)) site.pages.set(file, readFileSync(new URL(`../node_modules/${file}`, import.meta.url)));
  }
  await page.evaluate(async (faces) => {
    const load = ({ family, file, weight }) => new FontFace(`test-${family}`, `url(${file})`, { weight }).load();
    for (const face of await Promise.all(faces.map(load))) document.fonts.add(face);
    for (const { family } of faces) document.documentElement.style.setProperty(`--${family}`, `test-${family}`);
  }, faces);
}
