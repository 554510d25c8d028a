// Starts the page, and connects the header, the keys and the address, which reads `#VIEW/FUNCTION`.

/** @type {Map<string, View>} */
const views = new Map(
  Object.entries({
    code: new CodeView(),
    flow: new FlowView(),
    ssa: new SsaView(),
    signature: new SignatureView(),
    records: new RecordsView(),
  }),
);

const functionMenu = /** @type {HTMLSelectElement} */ (byId("function"));
const ssaSwitch = /** @type {HTMLInputElement} */ (byId("ssa"));
const viewButtons = Array.from(document.querySelectorAll("button")).filter((button) => button.dataset.view);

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
  document.title = `${unit.files[0].name} · minicc explain`;
  byId("file-name").textContent = unit.files[0].name.replace(/.*[/\\]/, "");
  byId("target").textContent = unit.target;
  fillFunctionMenu();
  ssaSwitch.checked = unit.isSsa;
  ssaSwitch.onchange = () => choose({ form: Number(ssaSwitch.checked) });
  for (const button of viewButtons) button.onclick = () => choose({ view: button.dataset.view });
  byId("larger").onclick = () => scaleText(1.125);
  byId("smaller").onclick = () => scaleText(1 / 1.125);
  byId("theme").onclick = switchTheme;
  document.onkeydown = answerKey;
  window.onhashchange = followAddress;
  followAddress();
}

function fillFunctionMenu() {
  const groups = ["Defined", "Declared"].map((label) => Object.assign(element("optgroup", ""), { label }));
  for (const [index, { name, size }] of unit.functions.entries()) {
    groups[size ? 0 : 1].append(new Option(name, String(index)));
  }
  functionMenu.append(...groups.filter((group) => group.hasChildNodes()));
  functionMenu.disabled = !unit.functions.length;
  functionMenu.onchange = () => choose({ function: Number(functionMenu.value) });
  chosen.function = Number(functionMenu.value);
}

function followAddress() {
  const [view, name] = location.hash.slice(1).split("/");
  const index = unit.functions.findIndex((other) => encodeURIComponent(other.name) === name);
  Object.assign(chosen, views.has(view) ? { view } : {}, index >= 0 ? { function: index } : {});
  showChosen();
}

/** @param {Partial<typeof chosen>} change */
function choose(change) {
  noteChoice(change);
  showChosen();
}

/**
 * Keeps the header and the address in step with a choice, without drawing anything again.
 * @param {Partial<typeof chosen>} change
 */
function noteChoice(change) {
  Object.assign(chosen, change);
  functionMenu.value = String(chosen.function);
  const address = `#${chosen.view}/${encodeURIComponent(unit.functions[chosen.function]?.name ?? "")}`;
  if (location.hash !== address) history.replaceState(null, "", address);
}

function showChosen() {
  functionMenu.value = String(chosen.function);
  for (const button of viewButtons) button.ariaCurrent = String(button.dataset.view === chosen.view);
  for (const name of views.keys()) byId(`${name}-view`).hidden = name !== chosen.view;
  views.get(chosen.view)?.show();
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === functionMenu) return;
  const [view, arrow, shortcut] = [views.get(chosen.view), ARROWS[event.key], SHORTCUTS[event.key]];
  const scrollsItself = event.target === byId("why") || event.target === byId("source");
  if (arrow && view?.move && !scrollsItself) view.move(...arrow);
  else if (shortcut) byId(shortcut).click();
  else if (/^[1-5]$/.test(event.key)) viewButtons[Number(event.key) - 1].click();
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
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

start();
