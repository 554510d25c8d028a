// The questions that `src/playground/` answers, and its answers. `types.js` of the views describes the facts.

/**
 * @typedef {{name: string, text: string, flags: string}} SourceFile
 * @typedef {{view: string, isSsa: boolean, function: string | null, index: number | null}} Focus
 * @typedef {{vocabulary: Vocabulary, targets: [triple: string, name: string][], versions: string[]}} Constants
 *
 * @typedef {{message: string, place: Place | null}} Remark
 * @typedef {Remark & {isError: boolean, notes: Remark[]}} Problem
 * @typedef {{unit: ModuleFacts, functions: FunctionFacts[], chosen: number}} Facts
 * @typedef {{diagnostics: Problem[], facts?: Facts}} Compiled
 */

/**
 * @typedef {{kind: "instruction" | "line"} | {kind: "depth", depth: number} | {kind: "lines", lines: number[]}} Stop
 * @typedef {{kind: "continue" | "pause"} | {kind: "seek", step: number} | {kind: "forward" | "back", until: Stop}} Command
 * @typedef {{kind: "line", lines: number, instructions: number} | {kind: "machine", steps: number} | {kind: "end"}} Bookmark
 *
 * @typedef {Remark & {notes: Remark[], rule: [clause: string, text: string] | null}} Finding
 * @typedef {{kind: "paused" | "busy" | "waiting"} | {kind: "exited", status: number, leaks: Finding[]}
 *   | {kind: "signalled", signal: number} | {kind: "stopped", finding: Finding}} RunState
 *
 * @typedef {object} Position
 * @property {number} frame
 * @property {number} function
 * @property {number | null} line
 * @property {number} next
 * @property {number | null} last
 * @property {number | null} cameFrom
 * @property {[name: string, value: string][]} arguments
 * @property {[instruction: number, value: string][]} values
 * @property {[phi: number, block: number][]} edges
 *
 * @typedef {object} Snapshot
 * @property {number} step
 * @property {number} furthest
 * @property {number} machineSteps
 * @property {Bookmark} bookmark
 * @property {RunState} state
 * @property {number} depth
 * @property {Position | null} position
 * @property {MemoryPicture} picture
 * @property {[stream: string, text: string][]} transcript
 */

/**
 * @typedef {{object: string, offset: number, size: number | null}} Spot
 * @typedef {{name: string, type: string, at: Spot | null} & Holds} Cell
 * @typedef {{kind: "unset", bytes: string | null} | {kind: "number", text: string}
 *   | {kind: "pointer", text: string, to: Spot | null}
 *   | {kind: "struct" | "array", parts: Cell[], more: number, key?: string | null}} Holds
 *
 * @typedef {{depth: number, name: string, line: number | null, variables: Cell[]}} FramePicture
 * @typedef {{key: string, parent: string | null, title: string, origin: string, size: number, isHeap: boolean, cell: Cell | null}} ObjectPicture
 * @typedef {{object: string | null, outside: [name: string, isBefore: boolean] | null, variable: string | null}} Culprit
 *
 * @typedef {object} MemoryPicture
 * @property {Cell[]} globals
 * @property {FramePicture[]} frames
 * @property {ObjectPicture[]} objects
 * @property {number} omitted
 * @property {{from: Spot, to: Spot, names: [original: string, parameter: string]}[]} copies
 * @property {Culprit | null} culprit
 */

/**
 * What `build.js` puts into the page. A lesson's text, exercise and answer are HTML.
 * @typedef {{name: string, text: string, summary: string, view: string}} Example
 * @typedef {{id: string, title: string, source: string, text: string, exercise: string, answer: string}} Lesson
 * @typedef {{examples: Example[], lessons: Lesson[]}} Catalogue
 */
