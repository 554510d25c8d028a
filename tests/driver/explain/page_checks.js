// Uses the page through its elements and events alone. `page.rs` appends this script to it.

let pointerX = 0;

/**
 * Leaves "passed", or what went wrong, as the whole body.
 * @param {() => void} check
 */
function runCheck(check) {
  let outcome = "passed";
  window.onerror = (message) => {
    outcome = String(message);
  };
  try {
    check();
  } catch (error) {
    outcome = String(error);
  }
  document.body.replaceChildren(outcome);
}

function checkEveryView() {
  checkPointing();
  checkKeysAndSwitches();
  checkGraph();
  checkPromotion();
  checkSignatures();
  press("5");
  expectText("#records-view", "weight must start at a multiple of 8 bytes", "unsigned int kind : 3", "1: i8");
}

function checkPointing() {
  expectEqual(document.getElementById("injected"), null);
  expectText("#source", '\x3c/script>\x3cimg id="injected"> \x3c!-- \x3cscript>');
  point(findShown("#ir .line", "udiv"));
  expectEqual(textOf("#source .lit"), "n / 2");
  expectText("#why", "unsigned operands, so udiv", "IR integers have no sign", "An integer of 32 bits");
  point(findShown("#source .operator", "%"));
  expectText("#ir .lit", "%rem = urem");
  expectText("#ir .half-lit", "load i32, ptr %n.addr");
  point(findShown("#ir .line", "%ids = getelementptr"));
  expectText("#why .address", "selects field ids of struct packet", "%arrayidx + 16");
}

function checkKeysAndSwitches() {
  goTo("second_id");
  press("ArrowDown", "ArrowDown");
  expectText("#ir .current", "%packets.addr = alloca ptr, align 8");
  press("ArrowLeft");
  expectEqual(textOf("#ir .line").includes("%packets.addr = alloca"), false);
  press("ArrowRight", "n", "s");
  expectText("#ir .line", "%steps.0 = phi i32");
  expectEqual(textOf("#ir .noise"), "");
  press("n", "s", "t");
  const background = getComputedStyle(document.body).backgroundColor;
  press("t");
  expectEqual(getComputedStyle(document.body).backgroundColor === background, false);
}

function checkGraph() {
  goTo("collatz");
  press("2", "ArrowDown");
  expectEqual(shown("#flow-view .node").length, 7);
  expectEqual(textOf("#flow-view .edge text"), "truefalsetruefalseloop");
  expectText("#flow-view .band", "head of a loop, which comes back from if.end");
  const topOf = (/** @type {string} */ name) => findShown("#flow-view .node", name).getBoundingClientRect().top;
  expectEqual(topOf("while.cond") < topOf("if.end") && topOf("if.end") < topOf("while.end"), true);
}

function checkPromotion() {
  press("3", "ArrowRight");
  expectText("#ssa-view .words", "if.end is in the frontier of if.then and if.else");
  press("ArrowRight", "ArrowRight");
  expectText("#ssa-view .marked", "%n.addr.1 = phi i32 [ %div, %if.then ], [ %add, %if.else ]", "becomes %n.addr.0");
  press("]", "ArrowDown");
  expectText("#ssa-view .words", "start keeps its alloca", "its address is passed to a function");
}

function checkSignatures() {
  press("4");
  goTo("late");
  expectText(".slots tr:last-child", "ptr byval", "INTEGERlong a", "needs 2 integer registers and only 1 is left");
  expectEqual(textOf(".slots tr:last-child .used"), "rdirsirdxrcxr8");
  goTo("alone");
  expectEqual(textOf(".slots tr:last-child .taken"), "rdirsi");
  goTo("height");
  const forms = shown(".comparison tr:last-child td > b").map((cell) => cell.textContent);
  expectEqual(
    forms.join("; "),
    "v; <2 x float>, float; [3 x float]; [3 x float]; ptr; [2 x i64]; float, float, float; ptr byval",
  );
}

function checkPlaceAndHistory() {
  goTo("collatz");
  findShown("#ir .line", "udiv").dispatchEvent(new MouseEvent("click", { bubbles: true }));
  press("s");
  expectText("#ir .current", "udiv i32 %n.addr.0, 2");
  expectEqual(location.hash, "#code/collatz/ssa");
  point(findShown("#ir .line", "udiv"));
  // The page moves under the pointer, which has not moved.
  findShown("#ir .line", "urem").dispatchEvent(new MouseEvent("mousemove", { bubbles: true, screenX: pointerX }));
  expectText("#ir .lit", "udiv");

  const entries = history.length;
  press("2");
  expectEqual(history.length, entries + 1);
  history.replaceState(null, "", "#code/collatz");
  window.dispatchEvent(new Event("hashchange"));
  expectEqual(shown("#ssa:checked").length, 0);
  expectText("#ir .line", "%steps = alloca");

  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  search.value = "SECOND";
  search.dispatchEvent(new Event("change"));
  expectEqual(location.hash, "#code/second_id");
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "]", ctrlKey: true, altKey: true, bubbles: true }));
  expectEqual(location.hash === "#code/second_id", false);
}

/** Nothing may reach past the right edge of its pane. */
function checkNothingIsCutOff() {
  press("+", "+", "+");
  for (const view of ["1", "5"]) {
    press(view);
    for (const pane of shown(".pane")) expectEqual(pane.scrollWidth <= pane.clientWidth + 1, true);
  }
  press("1");
  expectEqual(shown("#source")[0].clientWidth > 300, true);
}

function checkWarningsAndHeaders() {
  expectText("#source .warning", "division by zero");
  point(findShown("#ir .line", "mul nsw"));
  expectText("#source", "twice.h");
  shown("#ir")[0].dispatchEvent(new MouseEvent("mouseleave"));
  expectText("#source", "int main");
  press("5");
  expectText("#records-view", "text[] …", "union (unnamed) in struct s", "int inner8");
  expectEqual(textOf("#records-view .record:first-child").includes("arrays stay aligned"), false);
}

function checkZoom() {
  press("2", "ArrowDown");
  expectEqual(shown("#flow-view .edge.chosen").length, 2);
  const [pane, graph] = [shown(".drawing")[0], shown(".graph")[0]];
  expectEqual(graph.clientHeight > pane.clientHeight, true);
  findShown(".zoom button", "Fit").dispatchEvent(new MouseEvent("click"));
  expectEqual(graph.clientHeight <= pane.clientHeight, true);
  findShown(".zoom button", "+").dispatchEvent(new MouseEvent("click"));
  expectEqual(graph.clientHeight > pane.clientHeight, true);
}

function checkPasses() {
  goTo("collatz");
  press("6");
  findShown("#passes-view button", "SROA").dispatchEvent(new MouseEvent("click"));
  expectText("#passes-view .band", "into SSA values");
  expectText("#passes-view .obstacle", "%steps = alloca");
  expectText("#passes-view .store", "phi i32");
  press(...Array(60).fill("ArrowRight"));
  expectText("#passes-view", "as LLVM's passes leave it", "select i1");
}

function checkLargeFile() {
  expectEqual(document.querySelectorAll(".line").length < 1000, true);
  goTo("f599");
  point(findShown("#ir .line", "icmp sgt i32 %0, 599"));
  expectEqual(textOf("#source .lit"), "n > 599");
}

function checkEmptyFile() {
  press("ArrowDown", "]", "2", "ArrowDown", "3", "ArrowRight", "4");
  expectText("#signature-view", "There are no functions.");
  press("5");
  expectText("#records-view", "no struct or union");
}

/** @param {string} selector */
function shown(selector) {
  return Array.from(document.querySelectorAll(selector)).filter((found) => found.checkVisibility());
}

/**
 * @param {string} selector
 * @param {string} text
 */
function findShown(selector, text) {
  const found = shown(selector).find((candidate) => candidate.textContent?.includes(text));
  if (!found) throw new Error(`no ${selector} has "${text}"`);
  return found;
}

/** @param {string} selector */
function textOf(selector) {
  return shown(selector).reduce((text, found) => text + found.textContent, "");
}

/** @param {Element} target */
function point(target) {
  target.dispatchEvent(new MouseEvent("mousemove", { bubbles: true, screenX: ++pointerX }));
}

/** @param {...string} keys */
function press(...keys) {
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

/** @param {string} name */
function goTo(name) {
  const menu = /** @type {HTMLSelectElement} */ (document.getElementById("function"));
  menu.selectedIndex = Array.from(menu.options).findIndex((option) => option.text === name);
  menu.dispatchEvent(new Event("change"));
}

/**
 * @param {string} selector
 * @param {...string} parts
 */
function expectText(selector, ...parts) {
  const missing = parts.find((part) => !textOf(selector).includes(part));
  if (missing) throw new Error(`"${missing}" is missing from ${selector}: ${textOf(selector)}`);
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 */
function expectEqual(actual, expected) {
  if (actual !== expected) throw new Error(`expected ${expected}, found ${actual}\n${new Error().stack}`);
}
