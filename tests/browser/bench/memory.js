import { execFileSync } from "node:child_process";

/** The resident memory of all the browser's processes, in megabytes. It needs `ps`. */
export async function browserMemory(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", processInfo.map(({ id }) => id).join()]).toString();
  return sizes.split("\n").reduce((sum, size) => sum + Number(size), 0) / 1024;
}
