// The controls around the editor: the name, the flags, the program's input, files, notices and the divider.

/** @import { Program } from "./format.js" */

const STANDARDS = ["89", "99", "11", "17", "23"].flatMap((year) => [`c${year}`, `gnu${year}`]);

/** Each control that stands for a member of the program has that member's name. */
function fields() {
  return /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (
    Array.from(byId("workbench").querySelectorAll("[data-member]"))
  );
}

/**
 * @param {Constants} constants
 * @param {(change: Partial<Program>) => void} edit
 */
export function connectFields({ targets, versions }, edit) {
  byId("target-menu").append(...targets.map(([triple, name]) => new Option(name, triple)));
  byId("standard-menu").append(...STANDARDS.map((standard) => new Option(standard)));
  byId("clang-menu").append(...versions.map((version) => new Option(`clang ${version}`, version)));
  for (const field of fields()) {
    field.oninput = () => edit({ [field.dataset.member ?? ""]: isCheckbox(field) ? field.checked : field.value });
  }
}

/** @param {Program} program */
export function showFields(program) {
  for (const field of fields()) {
    const value = program[/** @type {keyof Program} */ (field.dataset.member)];
    if (isCheckbox(field)) field.checked = !!value;
    else if (field.value !== value) field.value = String(value);
    // A link may choose what the menu does not offer.
    if (field instanceof HTMLSelectElement && field.value !== value)
      field.add(new Option(String(value), String(value), false, true));
  }
  document.title = `${program.name} · minicc playground`;
}

/**
 * @param {HTMLElement} field
 * @returns {field is HTMLInputElement & {type: "checkbox"}}
 */
function isCheckbox(field) {
  return field.matches("[type=checkbox]");
}

/** @param {{open: (file: File) => void, save: () => void}} actions */
export function connectFiles({ open, save }) {
  const picker = /** @type {HTMLInputElement} */ (byId("file-picker"));
  byId("open").onclick = () => picker.click();
  byId("save").onclick = save;
  picker.onchange = () => {
    if (picker.files?.length) open(picker.files[0]);
    picker.value = "";
  };
  // The editor would paste a file that is dropped on it, and the browser would leave the page for any other.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    const answer = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop" && event.dataTransfer.files.length) open(event.dataTransfer.files[0]);
    };
    window.addEventListener(type, answer, { capture: true });
  }
  window.addEventListener("keydown", (event) => {
    const button = { s: "save", o: "open" }[event.key];
    if (!button || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    byId(button).click();
  });
}

/** @param {string} text With none, the notice goes away. */
export function notify(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = !text;
  byId("notice-close").onclick = () => notify("");
}

export function connectDivider() {
  const divider = byId("divider");
  const moveTo = (/** @type {number} */ x) =>
    document.body.style.setProperty("--split", `${Math.max(15, Math.min((100 * x) / innerWidth, 80))}%`);
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = (event) => {
    if (divider.hasPointerCapture(event.pointerId)) moveTo(event.clientX);
  };
}
