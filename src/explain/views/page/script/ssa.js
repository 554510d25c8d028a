// The view that takes one variable from memory to SSA form, a step at a time.

/** A block with several roles is coloured by the last of them. */
const ROLE_ORDER = ["load", "store", "dead", "frontier", "phi", "obstacle"];

/** @implements {View} */
class SsaView {
  view = byId("ssa-view");
  variables = element("div", "band choices variables pane");
  graph = new GraphPane();
  steps = element("div", "band");
  listing = new Listing();
  columns = [
    element("div", "column", this.variables, this.graph.element),
    element("div", "column", this.steps, this.listing.pane),
  ];
  function = "";
  variable = 0;
  /** The variable is found again by this when the facts change. */
  name = "";
  step = 0;

  show() {
    const facts = chosenFacts();
    if (!facts?.graph) return showNoBody(this.view);
    const { stories } = facts;
    if (!stories.length) return this.view.replaceChildren(element("p", "band", "This function has no allocas."));
    if (this.function !== chosenName()) {
      this.function = chosenName();
      const phis = stories.map((story) => story.phis);
      return this.go(phis.indexOf(Math.max(...phis)), 0);
    }
    const isInPlace = stories[this.variable]?.name === this.name;
    const found = isInPlace ? -1 : stories.findIndex(({ name }) => name === this.name);
    this.draw(found >= 0 ? found : this.variable, this.step);
  }

  /**
   * @param {number} variable
   * @param {number} step
   */
  draw(variable, step) {
    const facts = factsOf(chosen.function);
    if (!facts.graph || !facts.stories.length) return;
    this.variable = clamped(variable, facts.stories.length);
    const { name, steps } = facts.stories[this.variable];
    this.name = name;
    this.step = clamped(step, steps.length);
    const hadFocus = this.view.contains(document.activeElement);
    mount(this.view, ...this.columns);
    this.variables.replaceChildren(...this.variableChoices(facts.stories));
    this.steps.replaceChildren(...this.stepper(steps));
    this.graph.show(facts.graph, rolesOfBlocks(steps[this.step]));
    this.listing.show(markedIr(facts, steps[this.step]));
    if (hadFocus) /** @type {HTMLElement} */ (this.steps.querySelector("[aria-current=true]")).focus();
  }

  keepPlace() {
    revealNode(this.view.querySelector(".node:is(.phi, .frontier)") ?? this.view.querySelector(".badged"));
    reveal(this.view.querySelector(".variables [aria-current=true]"));
    reveal(this.view.querySelector(".marked.phi") ?? this.view.querySelector(".marked:not(.slot)"));
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    if (this.function === chosenName()) this.go(this.variable + down, down ? 0 : this.step + across);
  }

  /**
   * @param {number} variable
   * @param {number} step
   */
  go(variable, step) {
    this.draw(variable, step);
    this.keepPlace();
  }

  /** @param {Story[]} stories */
  variableChoices(stories) {
    return stories.map(({ name, verdict }, index) =>
      choice([`${name} `, element("small", "", verdict)], index === this.variable, () => this.go(index, 0)),
    );
  }

  /** @param {Step[]} steps */
  stepper(steps) {
    const choices = steps.map(({ title }, index) =>
      choice([`${index + 1}. ${title}`], index === this.step, () => this.go(this.variable, index)),
    );
    const paragraphs = steps[this.step].paragraphs.map((text) => element("p", "", prose(text)));
    return [element("div", "choices steps", choices), element("div", "pane words", paragraphs)];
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
  const marked = (/** @type {string} */ text, /** @type {{role: string, remark: string} | undefined} */ mark) => ({
    text,
    reason: mark?.remark ?? "",
    classes: mark ? `marked ${mark.role}` : "",
  });
  return facts.forms[Number(step.showsResult)].map(({ label, lines }) => {
    const phi = phis.get(label[0]);
    const added = phi ? [marked(phi, { role: "phi", remark: "new" })] : [];
    return [marked(label[1], undefined), ...added, ...lines.map(([id, text]) => marked(text, marks.get(id)))];
  });
}
