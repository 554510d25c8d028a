// The view that takes one variable from memory to SSA form, a step at a time.

/** A block with several roles is coloured by the last of them. */
const ROLE_ORDER = ["load", "store", "dead", "frontier", "phi", "obstacle"];

/** @implements {View} */
class SsaView {
  view = byId("ssa-view");
  function = -1;
  variable = 0;
  step = 0;

  show() {
    const facts = chosenFacts();
    if (!facts?.graph) return showNoBody(this.view);
    if (!facts.stories.length) return this.view.replaceChildren(element("p", "band", "This function has no allocas."));
    if (this.function !== chosen.function) {
      const phis = facts.stories.map((story) => story.phis);
      [this.function, this.variable, this.step] = [chosen.function, phis.indexOf(Math.max(...phis)), 0];
      this.view.replaceChildren();
    }
    const { steps } = facts.stories[this.variable];
    this.redraw(
      element(
        "div",
        "column",
        this.variableChoices(facts.stories),
        graphPane(facts.graph, rolesOfBlocks(steps[this.step])),
      ),
      element("div", "column", this.stepper(steps), markedIr(facts, steps[this.step])),
    );
    revealNode(this.view.querySelector(".node:is(.phi, .frontier)") ?? this.view.querySelector(".badged"));
    reveal(this.view.querySelector(".variables [aria-current=true]"));
    reveal(this.view.querySelector(".marked.phi") ?? this.view.querySelector(".marked:not(.slot)"));
  }

  /**
   * Replaces the view, but leaves the reader where they were.
   * @param {...HTMLElement} columns
   */
  redraw(...columns) {
    const panes = () => Array.from(this.view.querySelectorAll(".pane:not(.words)"));
    const positions = panes().map((pane) => ({ left: pane.scrollLeft, top: pane.scrollTop }));
    const hadFocus = this.view.contains(document.activeElement);
    this.view.replaceChildren(...columns);
    for (const [index, pane] of panes().entries()) pane.scrollTo(positions[index]);
    if (hadFocus) /** @type {HTMLElement} */ (this.view.querySelector(".steps [aria-current=true]")).focus();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    if (this.function === chosen.function) this.go(this.variable + down, down ? 0 : this.step + across);
  }

  /**
   * @param {number} variable
   * @param {number} step
   */
  go(variable, step) {
    const { stories } = factsOf(chosen.function);
    this.variable = clamped(variable, stories.length);
    this.step = clamped(step, stories[this.variable].steps.length);
    this.show();
  }

  /** @param {Story[]} stories */
  variableChoices(stories) {
    const choices = stories.map(({ name, verdict }, index) =>
      choice([`${name} `, element("small", "", verdict)], index === this.variable, () => this.go(index, 0)),
    );
    return element("div", "band choices variables pane", choices);
  }

  /** @param {Step[]} steps */
  stepper(steps) {
    const choices = steps.map(({ title }, index) =>
      choice([`${index + 1}. ${title}`], index === this.step, () => this.go(this.variable, index)),
    );
    const paragraphs = steps[this.step].paragraphs.map((text) => element("p", "", prose(text)));
    return element("div", "band", element("div", "choices steps", choices), element("div", "pane words", paragraphs));
  }
}

/**
 * @param {(Node | string)[]} label
 * @param {boolean} isCurrent
 * @param {() => void} onclick
 */
function choice(label, isCurrent, onclick) {
  return Object.assign(element("button", "", label), { ariaCurrent: String(isCurrent), onclick });
}

/** @param {Step} step */
function rolesOfBlocks(step) {
  const groups = Map.groupBy(step.blocks, ([block]) => block);
  return new Map(
    Array.from(groups, ([block, marks]) => [
      block,
      ROLE_ORDER.filter((role) => marks.some((mark) => mark[1] === role)),
    ]),
  );
}

/**
 * @param {FunctionFacts} facts
 * @param {Step} step
 */
function markedIr(facts, step) {
  const marks = new Map(step.instructions.map(([id, role, remark]) => [id, { role, remark }]));
  const phis = new Map(step.phis);
  const marked = (/** @type {string} */ text, /** @type {{role: string, remark: string} | undefined} */ mark) => {
    const line = irLine(text, mark?.remark ?? "");
    if (mark) line.classList.add("marked", mark.role);
    return line;
  };
  const blocks = facts.forms[Number(step.showsResult)].flatMap(({ label, lines }) => {
    const phi = phis.get(label[0]);
    const added = phi ? [marked(phi, { role: "phi", remark: "new" })] : [];
    return [irLine(label[1], ""), ...added, ...lines.map(([id, text]) => marked(text, marks.get(id)))];
  });
  return listingPane("IR of the function", [element("div", "", blocks)]);
}
