// Starts the page of `minicc explain`. Its facts are packed into it, and its address reads `#VIEW/FUNCTION/FORM`.

async function start() {
  const lines = linesOf(new Uint8Array(await new Response(unpacked(byId("facts").textContent ?? "")).arrayBuffer()));
  const parsed = (/** @type {number} */ index) => JSON.parse(new TextDecoder().decode(lines[index]));
  /** @type {FunctionFacts[]} */
  const functions = [];
  takeVocabulary(readJson("vocabulary"));
  takeFacts(parsed(lines.length - 1), (index) => {
    functions[index] ??= parsed(index);
    return functions[index];
  });
  connectControls(
    { choose: chooseInPage, note: () => recordAddress("replaceState") },
    { code: new CodeView(new SourcePane()), ...(unit.hasPasses ? { passes: new PassesView() } : {}) },
  );
  document.title = `${unit.files[0].name} · minicc explain`;
  byId("file-name").textContent = unit.files[0].name.replace(/.*[/\\]/, "");
  byId("target").textContent = unit.target;
  window.onhashchange = followAddress;
  followAddress();
  document.body.dispatchEvent(new Event("ready"));
}

/** @param {Uint8Array} bytes */
function linesOf(bytes) {
  const lines = [];
  let start = 0;
  for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, start)) {
    lines.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return [...lines, bytes.subarray(start)];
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
function chooseInPage(change) {
  Object.assign(chosen, change);
  recordAddress("pushState");
  showChosen();
}

/** @param {"pushState" | "replaceState"} method */
function recordAddress(method) {
  const form = chosen.form === Number(unit.isSsa) ? "" : `/${FORMS[chosen.form]}`;
  const address = `#${chosen.view}/${encodeURIComponent(chosenName())}${form}`;
  if (location.hash !== address) history[method](null, "", address);
}

start();
