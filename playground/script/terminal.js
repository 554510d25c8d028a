// What a run has printed and read, and the line at which it waits for more.

/** @import { Program } from "./format.js" */

export class Terminal {
  transcript = byId("transcript");
  prompt = /** @type {HTMLFormElement} */ (byId("prompt"));
  line = /** @type {HTMLInputElement} */ (byId("prompt-line"));
  drawn = "";

  /**
   * @param {() => Program} program
   * @param {(change: Partial<Program>) => void} edit
   */
  constructor(program, edit) {
    this.prompt.onsubmit = (event) => {
      event.preventDefault();
      edit({ input: `${asLines(program().input)}${this.line.value}\n` });
      this.line.value = "";
    };
    byId("end-input").onclick = () => {
      edit({ input: asLines(asLines(program().input) + this.line.value), isInputClosed: true });
      this.line.value = "";
    };
  }

  /**
   * @param {Snapshot["transcript"]} transcript
   * @param {boolean} isWaiting
   */
  show(transcript, isWaiting) {
    const wanted = JSON.stringify([transcript, isWaiting]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.transcript.replaceChildren(...transcript.map(([stream, text]) => element("span", `stream-${stream}`, text)));
    const hadFocus = this.prompt.contains(document.activeElement);
    this.prompt.hidden = !isWaiting;
    byId("output").scrollTop = byId("output").scrollHeight;
    // The keys are never taken from someone who is typing.
    if (isWaiting && !document.activeElement?.closest("#workbench")) this.line.focus();
    if (hadFocus && !isWaiting) byId("views").focus({ preventScroll: true });
  }
}

/**
 * As at a terminal, the last line ends too.
 * @param {string} input
 */
export function asLines(input) {
  return input && !input.endsWith("\n") ? `${input}\n` : input;
}
