// Starts the playground. The views' scripts have run by now, and what they declare is global.

import { readFile, saveFile } from "./files.js";
import { Library } from "./library.js";
import { connectMenu } from "./menu.js";
import { Session } from "./session.js";
import { connectDivider, connectFields, connectFiles, notify } from "./workbench.js";

const NEW_PROGRAM = "#include <stdio.h>\n\nint main(void) {\n    \n}\n";

async function startPlayground() {
  adoptFrame();
  const library = new Library();
  /** @type {Constants} */
  const constants = await library.ask({ kind: "constants" });
  /** @type {Catalogue} */
  const catalogue = readJson("catalogue");
  takeVocabulary(constants.vocabulary);
  const session = new Session(library, catalogue);
  const { shelf } = session;

  connectFields(constants, (change) => session.edit(change));
  connectDivider();
  connectFiles({
    open: (file) => openFile(session, file),
    save: () => saveFile(session.work.program.name || "program.c", session.work.program.text),
  });
  connectMenu(catalogue, shelf, {
    openLesson: (id, view) => session.openLesson(id, view),
    openExample: ({ name, text, view }) => session.open({ name, text }, view),
    openWork: (work) => session.openWork(work, "code"),
    openNew: () => session.open({ text: NEW_PROGRAM }, "code"),
    removeWork: (work) => shelf.remove(work),
  });
  byId("share").onclick = () => share(session);
  window.onpopstate = () => session.followAddress();
  window.onbeforeunload = (event) => {
    if (shelf.hasUnsavedWork()) event.preventDefault();
  };
  await session.followAddress();
  document.body.inert = false;
}

/** Fits the page of `minicc explain` to the playground: the editor takes the place of its C, and it gains two views. */
function adoptFrame() {
  byId("source").remove();
  byId("file-name").closest("h1")?.remove();
  const [code] = viewButtons().filter((button) => button.dataset.view === "code");
  code.after(byId("run-button"));
  code.parentElement?.append(byId("lesson-button"));
  byId("views").append(byId("run-view"), byId("lesson-view"), byId("stale"));
  byId("views").tabIndex = -1;
  byId("keys")
    .querySelector("dl")
    ?.append(.../** @type {HTMLTemplateElement} */ (byId("more-keys")).content.childNodes);
}

/**
 * @param {Session} session
 * @param {File} file
 */
async function openFile(session, file) {
  try {
    const { text, remark } = await readFile(file);
    session.open({ name: file.name, text }, "code");
    notify(remark);
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

/** @param {Session} session */
async function share(session) {
  await session.address.flush();
  if (location.hash.length < 2) return notify("This program is too long for a link. Save it, and send the file.");
  const caveat =
    location.protocol === "file:"
      ? " On another computer, put its part from # on after the address of the playground there."
      : "";
  try {
    await navigator.clipboard.writeText(location.href);
    notify(`The link has been copied. It holds the program, its flags and your place in it.${caveat}`);
  } catch {
    notify(`Copy the address of this page: it holds the program, its flags and your place in it.${caveat}`);
  }
}

startPlayground().catch((error) => {
  document.body.inert = false;
  notify(`The playground could not start. It needs a browser of 2024 or later, with WebAssembly. ${error}`);
});
