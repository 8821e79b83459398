import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

/** The site under test: the release, unless the quick tests name their own build. */
export const DIST = process.env.KIBITZ_SITE
  ? pathToFileURL(`${process.env.KIBITZ_SITE}/`)
  : new URL("../../../dist/", import.meta.url);
// Like Moodle, it has no type for .wasm.
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
};

/**
 * Serves `folder` under a deep path, on a port of its own. `?csp=` sets a content security policy,
 * and `pages` holds further pages by name.
 */
export async function serve(folder = DIST, moreTypes = {}) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://localhost");
    const name = url.pathname.replace("/course/week-2/", "") || "index.html";
    const body = pages.get(name) ?? (await readFile(new URL(`./${name}`, folder)).catch(() => null));
    const policy = url.searchParams.get("csp");
    response.writeHead(body === null && name !== "/favicon.ico" ? 404 : 200, {
      "content-type": { ...TYPES, ...moreTypes }[extname(name)] ?? "text/plain",
      ...(policy && { "content-security-policy": policy }),
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/course/week-2/`, pages, close };
}
