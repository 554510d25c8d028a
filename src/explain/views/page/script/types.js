// The shape of the JSON that `facts.rs` writes. In all prose, `backticks` mark code.

/**
 * @typedef {[file: number, start: number, end: number]} Place
 * @typedef {[id: number, text: string, note: number]} Line
 * @typedef {[x: number, y: number]} Point
 * @typedef {Record<string, string | undefined>} Dictionary
 *
 * @typedef {{rules: Dictionary, glossary: Record<string, string>}} Vocabulary
 * @typedef {{index: string, meaning: string, bytes: string}} AddressStep
 * @typedef {{base: string, steps: AddressStep[], sum: string}} Address
 * @typedef {{brief: string, rule: string, place: Place | null, addresses?: Address[], release?: string}} Note
 * @typedef {{label: Line, lines: Line[]}} Block
 *
 * @typedef {object} GraphNode
 * @property {number} block
 * @property {string} name
 * @property {string[]} source
 * @property {boolean} isReachable
 * @property {number | null} dominator
 * @property {Point} centre
 * @property {Point} size
 *
 * @typedef {{from: number, to: number, label: string, kind: string, points: Point[], middle: Point}} GraphEdge
 * @typedef {{width: number, height: number, nodes: GraphNode[], edges: GraphEdge[]}} Graph
 *
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} paragraphs
 * @property {[block: number, role: string][]} blocks
 * @property {[id: number, role: string, remark: string][]} instructions
 * @property {[block: number, text: string][]} phis
 * @property {boolean} showsResult
 *
 * @typedef {{name: string, verdict: string, phis: number, steps: Step[]}} Story
 *
 * @typedef {object} Slot
 * @property {string} name
 * @property {string} cType
 * @property {string} ir
 * @property {string} reason
 * @property {string} rule
 * @property {boolean} isNotable
 * @property {{class: string, contents: string[]}[]} eightbytes
 * @property {string[]} taken
 * @property {string[]} left
 *
 * @typedef {{declaration: string, registers: string[], slots: Slot[]}} Signature
 *
 * @typedef {object} FunctionFacts
 * @property {Block[][]} forms The memory form, and the promoted one.
 * @property {Note[]} notes
 * @property {Graph | null} graph
 * @property {Story[]} stories
 * @property {{steps: {pass: string, purpose: string, lines: string[]}[], result: string} | null} passes
 * @property {[target: string, signature: Signature | null][]} targets
 *
 * @typedef {{text: string, start: number, bits: number}} Extent
 * @typedef {Extent & {name: string | null, isFlexible: boolean, element: number | null, remark: string}} Part
 *
 * @typedef {object} Picture
 * @property {string} name
 * @property {string} irName
 * @property {boolean} isUnion
 * @property {number} bits
 * @property {string} summary
 * @property {Part[]} parts
 * @property {Extent[]} elements
 *
 * @typedef {{section: string, text: string, note: number, function: number | null}} OutlineLine
 *
 * @typedef {object} ModuleFacts
 * @property {string} target
 * @property {boolean} isSsa
 * @property {boolean} hasPasses
 * @property {{name: string, size: number, place: Place | null}[]} functions
 * @property {OutlineLine[][]} outlines
 * @property {Note[]} notes
 * @property {Picture[]} records
 * @property {{name: string, text: string}[]} files
 * @property {{message: string, place: Place | null}[]} warnings
 */

/**
 * @typedef {object} View
 * @property {() => void} show Draws the view for the chosen function and form, also after the facts have changed.
 * @property {(across: number, down: number) => void} [move] Answers an arrow key.
 * @property {() => void} [keepPlace] Scrolls back to what is chosen, after the layout has changed.
 */

/**
 * The C beside the Code view.
 * @typedef {object} Source
 * @property {number} file
 * @property {(file: number) => void} open
 * @property {(place: Place | null, scrolls: boolean) => void} light
 * @property {(listener: SourceListener) => void} listen
 *
 * @typedef {object} SourceListener
 * @property {(token: Place | null) => void} point
 * @property {(token: Place | null) => void} choose
 * @property {() => void} leave
 */

/**
 * What the views are part of: the page of `minicc explain`, or the playground.
 * @typedef {object} Surface
 * @property {(change: Partial<typeof chosen>) => void} choose Makes and shows a choice, which Back undoes.
 * @property {() => void} note Brings the address up to date with `chosen`.
 */
