// Starts the page, and connects the header, the keys and the address, which reads `#VIEW/FUNCTION/FORM`.

/** @type {Map<string, View>} */
const views = new Map();

const functionMenu = /** @type {HTMLSelectElement} */ (byId("function"));
const ssaSwitch = /** @type {HTMLInputElement} */ (byId("ssa"));
const search = /** @type {HTMLInputElement} */ (byId("search"));
const viewButtons = Array.from(document.querySelectorAll("button")).filter((button) => button.dataset.view);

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

function start() {
  views.set("code", new CodeView());
  views.set("flow", new FlowView());
  views.set("ssa", new SsaView());
  views.set("signature", new SignatureView());
  views.set("records", new RecordsView());
  if (unit.hasPasses) views.set("passes", new PassesView());
  for (const button of viewButtons) button.hidden = !views.has(button.dataset.view ?? "");
  document.title = `${unit.files[0].name} · minicc explain`;
  byId("file-name").textContent = unit.files[0].name.replace(/.*[/\\]/, "");
  byId("target").textContent = unit.target;
  fillFunctionMenu();
  fillSearch();
  ssaSwitch.onchange = () => choose({ form: Number(ssaSwitch.checked) });
  for (const button of viewButtons) button.onclick = () => choose({ view: button.dataset.view });
  byId("larger").onclick = () => scaleText(1.125);
  byId("smaller").onclick = () => scaleText(1 / 1.125);
  byId("theme").onclick = switchTheme;
  document.onkeydown = answerKey;
  window.onresize = () => views.get(chosen.view)?.keepPlace?.();
  window.onhashchange = followAddress;
  followAddress();
  document.body.dispatchEvent(new Event("ready"));
}

function fillFunctionMenu() {
  const groups = ["Defined", "Declared"].map((label) => Object.assign(element("optgroup", ""), { label }));
  for (const [index, { name, size }] of unit.functions.entries()) {
    groups[size ? 0 : 1].append(new Option(name, String(index)));
  }
  functionMenu.append(...groups.filter((group) => group.hasChildNodes()));
  functionMenu.disabled = !unit.functions.length;
  functionMenu.onchange = () => {
    functionMenu.blur();
    choose({ function: Number(functionMenu.value) });
  };
}

function fillSearch() {
  byId("names").append(...unit.functions.map(({ name }) => new Option(name)));
  search.hidden = unit.functions.length < 2;
  search.onchange = () => {
    const names = unit.functions.map(({ name }) => name.toLowerCase());
    const wanted = search.value.toLowerCase();
    const exact = unit.functions.findIndex(({ name }) => name === search.value);
    const index = exact >= 0 ? exact : names.findIndex((name) => name.includes(wanted));
    if (!wanted || index < 0) return;
    search.value = "";
    search.blur();
    choose({ function: index });
  };
}

/** What the address leaves out is as it was when the page was opened. */
function followAddress() {
  const [view, name, form] = location.hash.slice(1).split("/");
  const index = unit.functions.findIndex((other) => encodeURIComponent(other.name) === name);
  chosen.view = views.has(view) ? view : "code";
  chosen.function = index >= 0 ? index : Number(functionMenu.options.item(0)?.value ?? 0);
  chosen.form = FORMS.includes(form) ? FORMS.indexOf(form) : Number(unit.isSsa);
  showChosen();
}

/** @param {Partial<typeof chosen>} change */
function choose(change) {
  Object.assign(chosen, change);
  if (location.hash !== address()) history.pushState(null, "", address());
  showChosen();
}

/**
 * Keeps the header and the address in step with a choice, without drawing anything again or adding to the history.
 * @param {Partial<typeof chosen>} change
 */
function noteChoice(change) {
  Object.assign(chosen, change);
  functionMenu.value = String(chosen.function);
  if (location.hash !== address()) history.replaceState(null, "", address());
}

function address() {
  const form = chosen.form === Number(unit.isSsa) ? "" : `/${FORMS[chosen.form]}`;
  return `#${chosen.view}/${encodeURIComponent(unit.functions[chosen.function]?.name ?? "")}${form}`;
}

function showChosen() {
  ssaSwitch.checked = chosen.form === 1;
  functionMenu.value = String(chosen.function);
  for (const button of viewButtons) button.ariaCurrent = String(button.dataset.view === chosen.view);
  for (const name of views.keys()) byId(`${name}-view`).hidden = name !== chosen.view;
  views.get(chosen.view)?.show();
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  // Many keyboards need AltGr or Option for a bracket.
  const isCommand = (event.ctrlKey || event.metaKey || event.altKey) && !(event.key.match(/^[[\]]$/) && !event.metaKey);
  if (event.target === search && event.key === "Escape") search.blur();
  if (isCommand || event.target === search) return;
  const [view, arrow, shortcut] = [views.get(chosen.view), ARROWS[event.key], SHORTCUTS[event.key]];
  const scrollsItself =
    event.target === byId("why") || event.target === byId("source") || event.target === functionMenu;
  if (arrow && view?.move && !scrollsItself) view.move(...arrow);
  else if (event.key === "/") search.focus();
  else if (shortcut) byId(shortcut).click();
  else if (/^[1-9]$/.test(event.key) && Number(event.key) <= views.size) viewButtons[Number(event.key) - 1].click();
  else if (event.key === "[" || event.key === "]") stepFunction(event.key === "[" ? -1 : 1);
  else return;
  event.preventDefault();
}

/** @param {number} direction */
function stepFunction(direction) {
  const option = functionMenu.options.item(clamped(functionMenu.selectedIndex + direction, functionMenu.length));
  if (option) choose({ function: Number(option.value) });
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

loadFacts().then(start);
