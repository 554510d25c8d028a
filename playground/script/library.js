// Puts questions to the library, which runs in a worker. One that crashes or does not answer is replaced.

const LONGEST_SECONDS = 15;
/** An answer that is no longer wanted is waited for this long, since a new worker is slow at first. */
const PATIENCE_MILLISECONDS = 1000;

/** Why there is no answer, as a sentence. */
export class Refusal extends Error {}

/** The program has changed, and the answer was slow to come. */
export class Outdated extends Error {}

export class Library {
  /** @type {Worker | null} */
  #worker = null;
  #script = URL.createObjectURL(new Blob([readJson("worker")], { type: "text/javascript" }));
  #module = new Response(unpacked(byId("module").textContent ?? "")).arrayBuffer();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(() => void) | null} */
  #onOutdated = null;

  /**
   * The questions are answered in turn.
   * @template Answer
   * @param {object} question
   * @returns {Promise<Answer>}
   */
  ask(question) {
    const json = JSON.stringify(question, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
    const answer = this.#queue.then(() => this.#exchange(json)).then(JSON.parse);
    this.#queue = answer.catch(() => {});
    return answer.then((parsed) => {
      if (parsed.refusal) throw new Refusal(`${capitalized(parsed.refusal)}.`);
      return parsed;
    });
  }

  /** The program has changed, so the question under way is not worth a long wait. */
  outdate() {
    this.#onOutdated?.();
    this.#onOutdated = null;
  }

  /**
   * @param {string} json
   * @returns {Promise<string>}
   */
  async #exchange(json) {
    const worker = this.#worker ?? (await this.#start());
    /** @type {ReturnType<typeof setTimeout>[]} */
    const timers = [];
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (/** @type {string} */ message) => reject(new Refusal(message));
        const tooLong = `minicc was stopped after ${LONGEST_SECONDS} seconds. This program asks too much of it.`;
        timers.push(setTimeout(giveUp, LONGEST_SECONDS * 1000, tooLong));
        this.#onOutdated = () => timers.push(setTimeout(reject, PATIENCE_MILLISECONDS, new Outdated()));
        worker.onmessage = ({ data }) => (data.failure ? giveUp(crashMessage(data.failure)) : resolve(data.answer));
        worker.onerror = (event) => giveUp(crashMessage(event.message));
        worker.postMessage(json);
      });
    } catch (error) {
      worker.terminate();
      this.#worker = null;
      throw error;
    } finally {
      this.#onOutdated = null;
      for (const timer of timers) clearTimeout(timer);
    }
  }

  async #start() {
    this.#worker = new Worker(this.#script);
    this.#worker.postMessage(await this.#module);
    return this.#worker;
  }
}

/** @param {string} failure */
function crashMessage(failure) {
  if (/stack|recursion|out of bounds/.test(failure)) return "This program is nested too deeply for a browser's stack.";
  return `minicc has run out of memory on this program, or has met a fault of its own (${failure}).`;
}
