// The menu of lessons, examples and the user's own programs.

/**
 * @import { Shelf, Work } from "./shelf.js"
 *
 * @typedef {object} Actions
 * @property {(id: string, view: string) => void} openLesson
 * @property {(example: Example) => void} openExample
 * @property {(work: Work) => void} openWork
 * @property {() => void} openNew
 * @property {(work: Work) => void} removeWork
 */

const menu = /** @type {HTMLDialogElement} */ (byId("menu"));

/**
 * @param {Catalogue} catalogue
 * @param {Shelf} shelf
 * @param {Actions} actions
 */
export function connectMenu({ lessons, examples }, shelf, actions) {
  const lessonRows = lessons.map(({ id, title }) =>
    element(
      "li",
      "",
      entry([title], () => actions.openLesson(id, "lesson")),
      entry(["Exercise"], () => actions.openLesson(id, "code")),
    ),
  );
  byId("menu-lessons").append(...lessonRows);
  const exampleRows = examples.map((example) =>
    element(
      "li",
      "",
      entry([example.name, element("small", "", prose(example.summary))], () => actions.openExample(example)),
    ),
  );
  byId("menu-examples").append(...exampleRows);

  const listWorks = () => byId("menu-works").replaceChildren(...shelf.list().map(workRow));
  const workRow = (/** @type {Work} */ work) => {
    const { name, text } = work.program;
    const when = new Date(work.editedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const details = `${when}, ${text.split("\n").length} lines${work.isUnsaved ? ", not saved" : ""}`;
    const onclick = () => {
      if (!confirm(`Delete ${name} (${when}) for good?`)) return;
      actions.removeWork(work);
      listWorks();
    };
    const remove = Object.assign(element("button", "", "Delete"), { onclick, ariaLabel: `Delete ${name}` });
    return element(
      "li",
      "",
      entry([name, element("small", "", details)], () => actions.openWork(work)),
      remove,
    );
  };
  byId("programs").onclick = () => {
    listWorks();
    menu.showModal();
  };
  byId("new").onclick = () => {
    menu.close();
    actions.openNew();
  };
  menu.onclick = (event) => {
    if (event.target === menu || event.target === byId("menu-close")) menu.close();
  };
}

/**
 * @param {(Node | string)[]} label
 * @param {() => void} open
 */
function entry(label, open) {
  const onclick = () => {
    menu.close();
    open();
  };
  return Object.assign(element("button", "", label), { onclick });
}
