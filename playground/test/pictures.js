// Takes the pictures in docs/images anew, from the built playground and from a page of `minicc explain`.
//
// Usage: node playground/test/pictures.js PAGE-OF-c-tests/lessons/addresses.c

import { pathToFileURL } from "node:url";
import { launch, Reader } from "./reader.js";

const browser = await launch("chromium");
try {
  const reader = await Reader.open(browser, { size: { width: 1280, height: 760 } });
  await reader.view("run");
  await reader.click("#ssa");
  await reader.click("#quiet");
  await reader.clickText(".cm-gutterElement", "26");
  await reader.click("#run-forward");
  await reader.page.screenshot({ path: "docs/images/playground.png" });

  await reader.page.setViewport({ width: 1280, height: 640 });
  await reader.page.goto(pathToFileURL(process.argv[2]).href);
  await reader.page.waitForSelector("#ir .line");
  await reader.page.click("#ir .line ::-p-text(%corners)");
  await reader.page.screenshot({ path: "docs/images/explain.png" });
} finally {
  await browser.close();
}
