// The program screen, beside bare Pyodide in the same browser.
import { readFileSync } from "node:fs";
import { program as caseOf, linkTo } from "../support/programs.js";
import { serve } from "../support/server.js";
import { clickUntil, pythonIsReady, slowestJump } from "./page.js";

const JUMPS = [1, 99_999, 50_001, 999, 75_000, 74_999, 0, 100_000];

/** Runs in the page: starts Pyodide with nothing of Kibitz around it. */
export async function startBare() {
  const start = performance.now();
  const { loadPyodide } = await import("./pyodide.mjs");
  window.pyodide = await loadPyodide();
  return performance.now() - start;
}

/** Runs in the page: plays the deals with no tracing and no isolation. */
function playBare({ source, deals }) {
  const play = window.pyodide.runPython(`
import contextlib, io, json
def play(source, deals):
    code = compile(source, "game", "exec")
    for deal in json.loads(deals):
        with contextlib.redirect_stdout(io.StringIO()):
            exec(code, {"deal": deal})
play`);
  const start = performance.now();
  play(source.replace("karte[:6], karte[6:]", "deal"), JSON.stringify(deals));
  return performance.now() - start;
}

/** Runs in the page: notes the deals that Test sends to Python. */
function noteDeals() {
  const { runPython } = kibitzBoot;
  window.deals = [];
  kibitzBoot.runPython = (job, id) => {
    window.deals.push(...JSON.parse(job).runs.flatMap(({ seed, hands }) => (seed === 42 ? [hands] : [])));
    return runPython(job, id);
  };
}

/** Runs in the page: the time that the first job after Run takes, which records 100,000 lines. */
function timeRecording() {
  const { runPython } = kibitzBoot;
  return new Promise((resolve) => {
    kibitzBoot.runPython = (job, id) => {
      const start = performance.now();
      return runPython(job, id).finally(() => resolve(performance.now() - start));
    };
    document.querySelector("[data-action=run]").click();
  });
}

/** Runs in the page: enters the lines, and gives the longest time until the frame that shows a result. */
async function slowestEntry(lines) {
  let slowest = 0;
  for (const line of lines) {
    const [field, run] = [document.querySelector("#typed-line"), document.querySelector("[data-steps]")];
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(resolve));
      });
      observer.observe(run, { attributeFilter: ["data-steps"] });
      field.value = line;
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    });
    slowest = Math.max(slowest, performance.now() - start);
  }
  return slowest;
}

const QUESTIONS = `
import random
deck = [{"rank": rank, "suit": suit} for suit in "CDHS" for rank in range(1, 14)]
random.shuffle(deck)
won = []
while len(deck) > 1:
    card = deck.pop()
    if (input(f"Higher than {card['rank']}? ") == "y") == (deck[-1]["rank"] > card["rank"]):
        won.append(card)
    print("You have", len(won))
`;

/** Answers, the prompt, and lists of other things than numbers. */
export async function trying(bench) {
  const entering = (source, lines) => () =>
    bench.onPage(`#${linkTo(source, "task=none&step=end")}`, async (page) => {
      await page.waitForSelector("[data-trace]", { timeout: 60_000 });
      return page.evaluate(slowestEntry, lines);
    });
  const answers = entering(QUESTIONS, Array(50).fill("y"));
  bench.report("Slowest of 50 answers to input()", await bench.median(answers), "ms", { most: 100 });
  const oldMaid = readFileSync(new URL("../../../src/listings/old_maid.py", import.meta.url), "utf8");
  const lines = entering(oldMaid, ["deck = Deck()", "deck.shuffle()", "print(deck.popCard())"]);
  bench.report("Slowest line at the prompt, after a game of Old Maid", await bench.median(lines), "ms");

  const dictionaries = readFileSync(new URL("../../cases/programs/endless-dict-cards.py", import.meta.url), "utf8");
  const numbers = dictionaries.replace(/\{.*\}/, "n").replaceAll('["worth"]', "");
  const jumps = [];
  const recording = (source) => () =>
    bench.onPage(`#${linkTo(source, "task=none")}`, async (page) => {
      await pythonIsReady(page);
      const millis = await page.evaluate(timeRecording);
      await page.click("[data-action=stop]");
      await page.waitForSelector('[data-trace=cut][data-steps="100000"]');
      // Stop has started a new sandbox, which would share the processor with the jumps.
      await page.waitForTimeout(3000);
      if (source === dictionaries) jumps.push(await page.evaluate(slowestJump, JUMPS));
      return millis;
    });
  const { ours, theirs, ratio } = await bench.interleave(recording(dictionaries), recording(numbers));
  bench.report("Recording 100,000 lines with lists of dictionaries", ours, "ms");
  bench.report("The same with lists of numbers", theirs, "ms");
  bench.report("Their ratio", ratio, "×", { most: 1.5 });
  bench.report("Slowest jump in the trace with dictionaries", await bench.median(() => jumps.pop()), "ms", {
    most: 100,
  });
}

export async function serveBare() {
  const pyodide = await serve(new URL("../../../target/npm/node_modules/pyodide/", import.meta.url), {
    ".wasm": "application/wasm",
  });
  pyodide.pages.set("index.html", '<!doctype html><div id="app" data-ready>Pyodide</div>');
  return pyodide;
}

export async function program(bench) {
  const pyodide = await serveBare();
  const start = await bench.interleave(
    () => bench.onPage("", (page) => page.evaluate(clickUntil, ["[data-value=program]", "[data-python=ready]"])),
    () => bench.onPage("", (page) => page.evaluate(startBare), { from: pyodide }),
  );
  bench.report("From opening the program screen to ready", start.ours, "ms");
  bench.report("Bare Pyodide's start", start.theirs, "ms");
  bench.report("Their ratio", start.ratio, "×", { most: 1.3 });

  const source = caseOf("game-turns");
  const test = (page) =>
    pythonIsReady(page).then(() => page.evaluate(clickUntil, ["[data-action=test]", "[data-result=correct]"]));
  const link = `#${linkTo(source, "task=game")}`;
  const deals = await bench.onPage(link, async (page) => {
    await page.evaluate(noteDeals);
    return test(page).then(() => page.evaluate(() => window.deals));
  });
  const bare = (page) => page.evaluate(startBare).then(() => page.evaluate(playBare, { source, deals }));
  const game = await bench.interleave(
    () => bench.onPage(link, test),
    () => bench.onPage("", bare, { from: pyodide }),
  );
  bench.report(`Test of a right game, ${deals.length} deals`, game.ours, "ms");
  bench.report("The same deals in bare Pyodide", game.theirs, "ms");
  bench.report("Their ratio", game.ratio, "×", { most: 3 });
  pyodide.close();
  await bench.besideRelease2("Test of a right game", (from) => bench.onPage(link, test, { from }), 1 / 2.5);

  const stop = async (page) => {
    await pythonIsReady(page);
    await page.click("[data-action=run]");
    await page.waitForTimeout(500);
    const start = performance.now();
    await page.click("[data-action=stop]");
    await page.evaluate((link) => location.assign(link), `#${linkTo("print(1)", "step=end")}`);
    await page.waitForSelector("[data-trace=done]", { timeout: 60_000 });
    return performance.now() - start;
  };
  const hanging = `#${linkTo("sum(range(10**12))")}`;
  await bench.besideRelease2("From Stop to the next run", (from) => bench.onPage(hanging, stop, { from }), 1 / 3);

  let megabytes = 0;
  const endless = `#${linkTo(caseOf("game-tie-not-removed"), "hands=1,2,3,4,5,6/1,6,5,4,3,2&step=end")}`;
  const jump = async (page) => {
    await page.waitForSelector('[data-trace=cut][data-steps="100000"]', { timeout: 60_000 });
    const millis = await page.evaluate(slowestJump, JUMPS);
    megabytes = await page.evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength / 1e6);
    return millis;
  };
  const millis = await bench.median(() => bench.onPage(endless, jump));
  bench.report("Slowest jump in a trace of 100,000 lines", millis, "ms", { most: 100 });
  bench.report("Wasm memory with that trace", megabytes, "MB", { most: 100 });
}
