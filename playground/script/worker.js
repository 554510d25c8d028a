// Runs the library. The first message is the module, and each later one a question.

import initialize, { Playground } from "minicc-wasm";

/** How long a run goes on before it tells how far it has come. */
const SLICE_MILLISECONDS = 60;

/** @type {Promise<Playground>} */
let playground;

self.onmessage = async ({ data }) => {
  try {
    if (typeof data === "string") postMessage({ answer: (await playground).answer(data, SLICE_MILLISECONDS) });
    else playground = initialize({ module_or_path: data }).then(() => new Playground());
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
