// Connects the header and the keys to the views.

/** @type {Map<string, View>} */
const views = new Map();
/** @type {Surface} */
let surface;

const functionMenu = /** @type {HTMLSelectElement} */ (byId("function"));
const ssaSwitch = /** @type {HTMLInputElement} */ (byId("ssa"));
const search = /** @type {HTMLInputElement} */ (byId("search"));

const FORMS = ["memory", "ssa"];
/** @type {Record<string, [across: number, down: number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Dictionary} The control that each key clicks. */
const SHORTCUTS = {
  s: "ssa",
  r: "reasons",
  n: "quiet",
  t: "theme",
  "+": "larger",
  "=": "larger",
  "-": "smaller",
  "?": "help",
};

/**
 * Adds the views that every surface has to those of its own.
 * @param {Surface} ownSurface
 * @param {Record<string, View>} ownViews
 */
function connectControls(ownSurface, ownViews) {
  surface = ownSurface;
  const common = {
    flow: new FlowView(),
    ssa: new SsaView(),
    signature: new SignatureView(),
    records: new RecordsView(),
  };
  for (const [name, view] of Object.entries({ ...common, ...ownViews })) views.set(name, view);
  for (const button of viewButtons()) {
    button.hidden = !views.has(button.dataset.view ?? "");
    button.onclick = () => surface.choose({ view: button.dataset.view });
  }
  functionMenu.onchange = () => {
    functionMenu.blur();
    surface.choose({ function: Number(functionMenu.value) });
  };
  search.onchange = findFunction;
  ssaSwitch.onchange = () => surface.choose({ form: Number(ssaSwitch.checked) });
  // A selector that asked the checkboxes would be tried again after each change to the page.
  byId("reasons").onchange = () => document.body.classList.toggle("terse");
  byId("quiet").onchange = () => document.body.classList.toggle("quiet");
  byId("larger").onclick = () => scaleText(1.125);
  byId("smaller").onclick = () => scaleText(1 / 1.125);
  byId("theme").onclick = switchTheme;
  document.onkeydown = answerKey;
  window.onresize = () => views.get(chosen.view)?.keepPlace?.();
}

function viewButtons() {
  return Array.from(document.querySelectorAll("button")).filter((button) => button.dataset.view);
}

/**
 * @param {ModuleFacts} module
 * @param {(index: number) => FunctionFacts} functions
 */
function takeFacts(module, functions) {
  const menuOf = (/** @type {ModuleFacts | undefined} */ facts) =>
    facts?.functions.map(({ name, size }) => `${name} ${size > 0}`).join();
  const isMenuStale = menuOf(unit) !== menuOf(module);
  unit = module;
  factsOf = functions;
  if (isMenuStale) fillFunctionMenu();
}

function fillFunctionMenu() {
  const groups = ["Defined", "Declared"].map((label) => Object.assign(element("optgroup", ""), { label }));
  for (const [index, { name, size }] of unit.functions.entries()) {
    groups[size ? 0 : 1].append(new Option(name, String(index)));
  }
  functionMenu.replaceChildren(...groups.filter((group) => group.hasChildNodes()));
  functionMenu.disabled = !unit.functions.length;
  byId("names").replaceChildren(...unit.functions.map(({ name }) => new Option(name)));
  search.hidden = unit.functions.length < 2;
}

function findFunction() {
  const names = unit.functions.map(({ name }) => name.toLowerCase());
  const wanted = search.value.toLowerCase();
  const exact = unit.functions.findIndex(({ name }) => name === search.value);
  const index = exact >= 0 ? exact : names.findIndex((name) => name.includes(wanted));
  if (!wanted || index < 0) return;
  search.value = "";
  search.blur();
  surface.choose({ function: index });
}

/**
 * Keeps the header and the address in step with a choice, without drawing anything again or adding to the history.
 * @param {Partial<typeof chosen>} change
 */
function noteChoice(change) {
  Object.assign(chosen, change);
  functionMenu.value = String(chosen.function);
  surface.note();
}

function showChosen() {
  ssaSwitch.checked = chosen.form === 1;
  functionMenu.value = String(chosen.function);
  document.body.dataset.shown = chosen.view;
  for (const button of viewButtons()) button.ariaCurrent = String(button.dataset.view === chosen.view);
  for (const name of views.keys()) byId(`${name}-view`).hidden = name !== chosen.view;
  views.get(chosen.view)?.show();
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  // Many keyboards need AltGr or Option for a bracket.
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !(event.key.match(/^[[\]]$/) && !event.metaKey);
  if (event.target === search && event.key === "Escape") search.blur();
  const target = /** @type {Element} */ (event.target);
  if (isCommand || target.closest("[contenteditable], textarea, input:not([type=checkbox]), dialog")) return;
  const [view, arrow, shortcut] = [views.get(chosen.view), ARROWS[event.key], SHORTCUTS[event.key]];
  const scrollsItself = target.matches("#why, #source, select");
  const numbered = viewButtons().filter((button) => !button.hidden)[Number(event.key) - 1];
  if (arrow && view?.move && !scrollsItself) view.move(...arrow);
  else if (event.key === "/") search.focus();
  else if (shortcut) byId(shortcut).click();
  else if (numbered) numbered.click();
  else if (event.key === "[" || event.key === "]") stepFunction(event.key === "[" ? -1 : 1);
  else return;
  event.preventDefault();
}

/** @param {number} direction */
function stepFunction(direction) {
  const option = functionMenu.options.item(clamped(functionMenu.selectedIndex + direction, functionMenu.length));
  if (option) surface.choose({ function: Number(option.value) });
}

/** @param {number} factor */
function scaleText(factor) {
  const size = parseFloat(getComputedStyle(document.documentElement).fontSize) * factor;
  document.documentElement.style.fontSize = `${Math.max(10, Math.min(size, 36))}px`;
  views.get(chosen.view)?.keepPlace?.();
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}
