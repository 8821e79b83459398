import { readFile } from "node:fs/promises";
import { BROWSERS } from "./support/browsers.js";
import { expect, test } from "./support/kibitz.js";
import { answer, job, listen, prepare, run, say, waysOut } from "./support/sandbox.js";
import { DIST } from "./support/server.js";

const SINGLE_FILE = new URL("kibitz-python.html", DIST);
/** It has no lines, so the harness cannot end it. */
const ENDLESS = "sum(range(10**12))";

async function expectCleanRun(tab) {
  const reply = await run(tab, `import os\n${say("(6 * 7, os.listdir('.'), os.getcwd())")}`);
  expect([reply.ending, answer(reply)]).toEqual(["finished", "(42, [], '/home/pyodide')"]);
}

/** Lets a program try every way out, and tells what it has reached. */
async function tryToGetOut(tab, site, isOpen) {
  const network = await listen();
  try {
    await tab.goto(site.url);
    await prepare(tab, isOpen);
    const reply = await run(tab, waysOut(network.port));
    expect(reply.ending).toBe("finished");
    const findings = reply.lines.split("\n").at(-1);
    return { globals: answer(reply), findings, page: await tab.evaluate(() => heard), network: network.paths() };
  } finally {
    network.close();
  }
}

for (const { name, withTab, isMissing } of BROWSERS) {
  test.describe(`in ${name}`, () => {
    test.skip(Boolean(isMissing), "its driver is packaged for Linux only");
    test.slow();

    test("a program reaches neither the page, its storage, its cookies nor the network", ({ browser, site }) =>
      withTab(browser, async (tab) => {
        const reached = await tryToGetOut(tab, site, false);
        expect(reached).toEqual({ globals: "[]", findings: "origin null, stored nothing", page: [], network: [] });
      }));

    test("the same program reaches them all without the frame's protection @slow", ({ browser, site }) =>
      withTab(browser, async (tab) => {
        const { findings, page, network } = await tryToGetOut(tab, site, true);
        expect(findings).toBe(`origin ${new URL(site.url).origin}, stored secret`);
        expect(page).toEqual(["broadcast"]);
        const ways = "cookie events fetch function import pyodide-fetch socket websocket worker xhr".split(" ");
        expect(network).toEqual(expect.arrayContaining(ways));
      }));

    test("time, memory, a crash and Stop each leave a clean next run @slow", ({ browser, site }) =>
      withTab(browser, async (tab) => {
        await tab.goto(site.url);
        const late = await run(tab, `${say(1)}\nfor _ in range(3000):\n    pass\n${ENDLESS}`);
        expect([late.ending, answer(late)]).toEqual(["out-of-time", "1"]);
        await expectCleanRun(tab);

        const fill = "kept = []\ntry:\n    while True: kept.append(bytes(2**24))\nexcept MemoryError:\n    pass";
        const megabytes = Number(answer(await run(tab, `${fill}\nn = len(kept)\nkept.clear()\n${say("n * 16")}`)));
        expect(megabytes).toBeGreaterThan(150);
        expect(megabytes).toBeLessThan(256);
        await expectCleanRun(tab);

        expect((await run(tab, "import os\nos.abort()")).ending).toBe("crashed");
        await expectCleanRun(tab);

        const stopped = await tab.evaluate(async (text) => {
          const reply = kibitzBoot.runPython(text, 7);
          await new Promise((later) => setTimeout(later, 500));
          kibitzBoot.stopPython(7);
          return Promise.race([reply, new Promise((later) => setTimeout(later, 0, "not at once"))]);
        }, job(ENDLESS));
        expect(stopped).toBe(null);
        await expectCleanRun(tab);
        await expect.poll(() => tab.evaluate(() => document.querySelectorAll("iframe").length)).toBe(1);
      }));

    test("calls go 1,000 deep, and endless ones raise a RecursionError", ({ browser, site }) =>
      withTab(browser, async (tab) => {
        await tab.goto(site.url);
        const down = "def down(n):\n    return n and 1 + down(n - 1)\n";
        expect(answer(await run(tab, down + say("down(950)")))).toBe("950");
        const throughSum = "def down(n):\n    return n and 1 + sum(down(n - 1) for _ in [0])\n";
        expect(answer(await run(tab, throughSum + say("down(300)")))).toBe("300");
        for (const endless of [`${down}down(-1)`, "class A:\n    def __str__(self): return str(self)\nprint(A())"]) {
          expect((await run(tab, endless)).lines).toContain('"kind":"RecursionError"');
        }
      }));

    test("the single file runs Python from disk, and inside a sandboxed frame @slow", ({ browser, site }) =>
      withTab(browser, async (tab) => {
        await tab.goto(SINGLE_FILE.href);
        await expectCleanRun(tab);

        const report = `kibitzBoot.runPython(${JSON.stringify(job(say("6 * 7")))}, 0)
          .catch((error) => ({ lines: "<<" + error + ">>" })).then((reply) => parent.postMessage({ reply }, "*"))`;
        site.pages.set("reporting.html", `${await readFile(SINGLE_FILE)}<script>${report}</script>`);
        site.pages.set(
          "framing.html",
          `<script>reply = new Promise((resolve) => (onmessage = ({ data }) => data.reply && resolve(data.reply)))</script>
           <iframe sandbox="allow-scripts" src="reporting.html"></iframe>`,
        );
        await tab.goto(`${site.url}framing.html`);
        expect(answer(await tab.evaluate(() => reply))).toBe("42");
      }));
  });
}

test("a program's files are limited, and do not reach the next run", async ({ kibitz, page }) => {
  await kibitz.open();
  const write = "try:\n    with open('big', 'wb') as file:\n        for _ in range(100): file.write(bytes(2**20))";
  const reply = await run(page, `${write}\nexcept OSError as error:\n    ${say("error.strerror")}`);
  expect(answer(reply)).toBe("No space left on device");
  await expectCleanRun(page);
  await run(page, "import os\nos.chdir('/tmp')");
  await expectCleanRun(page);
});

test("a program that saves a file costs no restart, even if it leaves the file open", async ({ kibitz, page }) => {
  await kibitz.open();
  await expectCleanRun(page);
  const frame = await page.$("iframe");
  // Together these are over the limit, which holds for each run alone.
  for (let time = 0; time < 3; time++) {
    const reply = await run(page, `file = open('result', 'wb')\n${say("file.write(bytes(12_000_000))")}`);
    expect(answer(reply)).toBe("12000000");
  }
  await expectCleanRun(page);
  expect(await frame.evaluate((element) => element.isConnected)).toBe(true);
});

test("nothing that a program changes in Python reaches the next, which still needs no new sandbox", async ({
  kibitz,
  page,
}) => {
  const imports = "import builtins, collections, decimal, json, os, sys, warnings\n";
  const look = `${imports}warnings.warn("")
found = collections.Counter("aab").most_common(), json.dumps([1]), decimal.getcontext().prec, abs(-1)
${say("(found, 'LEFT' in os.environ, 'fractions' in sys.modules, list({'a', 'b', 'c', 'd'}))")}`;
  const spoil = `${imports}import fractions
warnings.simplefilter("error")
collections.Counter.most_common = json.JSONEncoder.encode = builtins.abs = None
decimal.getcontext().prec = 2
os.environ["LEFT"] = "behind"
kept = bytes(40_000_000)`;
  await kibitz.open();
  const fresh = answer(await run(page, look));
  expect(fresh).toContain("'[1]', 28, 1), False, False");
  const frame = await page.$("iframe");
  await run(page, spoil);
  expect(answer(await run(page, look))).toBe(fresh);
  expect(await frame.evaluate((element) => element.isConnected)).toBe(true);
  await run(page, "import os\nos.abort()");
  expect(answer(await run(page, look))).toBe(fresh);
});

for (const [cores, sandboxes] of [
  [1, 1],
  [16, 4],
]) {
  test(`${cores} cores get ${sandboxes} sandboxes, and each job its own reply`, async ({ kibitz, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await kibitz.open();
    await expectCleanRun(page);
    await expect(page.locator("iframe")).toHaveCount(1);
    const numbers = [0, 1, 2, 3, 4, 5, 6];
    const replies = await page.evaluate(
      (jobs) => {
        const all = jobs.map((text, id) => kibitzBoot.runPython(text, id));
        kibitzBoot.stopPython(5);
        return Promise.all(all);
      },
      numbers.map((number) => job(say(number))),
    );
    expect(replies.map((reply) => reply && answer(reply))).toEqual(["0", "1", "2", "3", "4", null, "6"]);
    await expect(page.locator("iframe")).toHaveCount(sandboxes);
  });
}

test("what asyncio has put off never runs", async ({ kibitz, page }) => {
  await kibitz.open();
  const reply = await run(page, `import asyncio\nasyncio.get_event_loop().call_soon(sum, range(10**12))\n${say(1)}`);
  expect(answer(reply)).toBe("1");
  await page.waitForTimeout(200);
  await expectCleanRun(page);
});

test("a harness that raises is a crash", async ({ kibitz, page }) => {
  await kibitz.open();
  expect(await page.evaluate(() => kibitzBoot.runPython("{}", 0))).toEqual({ lines: "", ending: "crashed" });
  await expectCleanRun(page);
});
