// Times the playground from a key being pressed to the frame that shows its effect in a view.
//
// Usage: node playground/test/bench.js [chromium|firefox] [VIEW,...]

import { readdirSync, readFileSync, statSync } from "node:fs";
import { FOLDER, launch, Reader } from "./reader.js";

const LINES = 200;
const KEYS = 30;
const VIEWS = process.argv[3]?.split(",") ?? ["code", "run", "flow", "ssa", "signature", "records"];

/** The demonstrations, one after another, and a `main` whose first statement is edited. */
function manyFunctions() {
  const files = readdirSync("c-tests/demo").filter((name) => name.endsWith(".c"));
  const texts = files.map((name, index) =>
    readFileSync(`c-tests/demo/${name}`, "utf8").replace("main", `demo${index}`),
  );
  const text = `int main(int count, char **words) {\n    int edited = count;\n    return edited;\n}\n${texts.join("")}`;
  const filler = (index) => `int scaled${index}(int n) { return n > ${index} ? n * 2 : n / 2; }\n`;
  return text + Array.from({ length: LINES - text.split("\n").length }, (_, index) => filler(index)).join("");
}

/** The worst case: each edit renumbers all of one function. */
function oneFunction() {
  const paragraph = (n) =>
    `    for (int i = 0; i < 8; i++) {\n        if (a[i] > ${n})\n            sum += a[i] * edited;\n        a[i] = sum % 7;\n    }\n    printf("%d\\n", sum);\n`;
  const paragraphs = Array.from({ length: Math.ceil((LINES - 6) / 6) }, (_, n) => paragraph(n));
  return `#include <stdio.h>\nint main(int count, char **words) {\n    int a[8] = {0}, sum = 0;\n    int edited = count;\n${paragraphs.join("")}}\n`;
}

/** Runs in the page. A message that is posted in an animation frame arrives once that has been painted. */
function timeNextKey() {
  window.timing = new Promise((resolve) => {
    const finish = (start) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        channel.port2.postMessage(null);
      });
    const watch = ({ timeStamp }) => {
      const observer = new MutationObserver(() => {
        if (document.querySelector("[aria-busy=true]")) return;
        observer.disconnect();
        finish(timeStamp);
      });
      observer.observe(byId("views"), { subtree: true, attributeFilter: ["aria-busy"] });
    };
    addEventListener("keydown", watch, { once: true, capture: true });
  });
}

/** Each key leaves a valid program, with numbered values more or fewer: `count`, `!count`, and back. */
async function timeKeys(reader) {
  const times = [];
  for (let count = 0; count < KEYS; count++) {
    await reader.page.evaluate(timeNextKey);
    if (count % 2) await reader.page.keyboard.press("Backspace");
    else await reader.page.keyboard.press("!");
    times.push(await reader.page.evaluate(() => window.timing));
    await reader.settle();
    if (await reader.count("#problems .error")) throw new Error(await reader.text("#problems"));
  }
  return times.sort((first, second) => first - second);
}

const browser = await launch(process.argv[2] ?? "chromium");
try {
  console.log(`index.html has ${(statSync(`${FOLDER}/index.html`).size / 1e6).toFixed(2)} MB`);
  const start = performance.now();
  const reader = await Reader.open(browser);
  console.log(`it opens in ${Math.round(performance.now() - start)} ms`);
  for (const program of [manyFunctions, oneFunction]) {
    await reader.drop(`${program.name}.c`, program());
    for (const view of VIEWS) {
      await reader.view(view);
      if (view === "run") await reader.click("#line-forward", 2);
      await reader.caretAfter("int edited");
      await reader.press(...Array("count;".length).fill("ArrowLeft"));
      const times = await timeKeys(reader);
      const [median, ninth] = [0.5, 0.9].map((share) => Math.round(times[Math.floor(share * KEYS)]));
      console.log(`${program.name}, ${view}: median ${median} ms, 90% within ${ninth} ms`);
    }
  }
} finally {
  await browser.close();
}
