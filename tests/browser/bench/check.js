// The checker on texts at its limit, and on a quarter of that to show how its time grows.

const LIMIT = 2 * 1024 * 1024;

/** A right program's output of an endless game, by turns. */
function endlessGame(bytes) {
  const hands = [
    [1, 1, 2, 5, 2, 5, 7],
    [3, 3, 4, 6, 4, 7, 6],
  ];
  let text = "";
  while (text.length < bytes) {
    text += `Peter: [${hands[0].join(", ")}]\nPavel: [${hands[1].join(", ")}]\n\n`;
    const [a, b] = hands.map((hand) => hand.shift());
    if (a !== b) hands[a > b ? 0 : 1].push(Math.max(a, b), Math.min(a, b));
  }
  return text.slice(0, text.lastIndexOf("\n\n", bytes - 2));
}

const repeated = (piece) => (bytes) => piece.repeat(bytes / piece.length);
const TEXTS = [
  ["an endless game", endlessGame],
  ["a stuck loop", repeated("[4, 1]\n[4, 2]\n")],
  [
    "spaces and stray brackets",
    (bytes) => repeated("[1]:")(bytes / 2) + repeated("\n")(1) + repeated(" ")(bytes / 2 - 1),
  ],
  ["one line of numbers", repeated("1 2 3: 4. ")],
];

/** The time until the page holds the verdict, and until it has laid out and drawn the text too. */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  document.querySelector("[name=output]").dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  if (!document.querySelector("[data-verdict]")) throw new Error("no verdict");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const pasted = performance.now();
  document.querySelector("[data-action=check]").click();
  return { paste: pasted - start, check: performance.now() - pasted };
}

export async function check(bench) {
  for (const [what, make] of TEXTS) {
    const measure = (bytes, part) =>
      bench.median(async () => (await bench.onPage("#view=check", (page) => page.evaluate(paste, make(bytes))))[part]);
    bench.report(`Check 0.5 MB of ${what}`, await measure(LIMIT / 4, "check"), "ms");
    bench.report(`Check 2 MB of ${what}`, await measure(LIMIT, "check"), "ms", { most: 1000 });
    bench.report("The same from the paste until all is drawn", await measure(LIMIT, "paste"), "ms");
  }
}
