// The view that shows what each of LLVM's passes did to the function.

/** @type {Dictionary} */
const CHANGE_ROLES = { "+": "store", "-": "obstacle" };

/** @implements {View} */
class PassesView {
  view = byId("passes-view");
  function = -1;
  /** The one after the last pass is the result. */
  step = 0;

  show() {
    const history = chosenFacts()?.passes;
    if (!history) return showNoBody(this.view);
    if (this.function !== chosen.function) [this.function, this.step] = [chosen.function, 0];
    const titles = [...history.steps.map(({ pass }, index) => `${index + 1}. ${pass}`), "Result"];
    const choices = titles.map((title, index) => choice([title], index === this.step, () => this.go(index)));
    const step = history.steps[this.step];
    const ending = history.result ? "This is the function as LLVM's passes leave it." : "The function is gone.";
    const lines = step ? step.lines.map(changedLine) : history.result.split("\n").map((text) => irLine(text, ""));
    const hadFocus = this.view.contains(document.activeElement);
    this.view.replaceChildren(
      element("div", "band choices variables pane", choices),
      element("p", "band", prose(step ? step.purpose : ending)),
      listingPane("IR of the function", element("div", "", lines)),
    );
    if (hadFocus) choices[this.step].focus();
    this.keepPlace();
  }

  keepPlace() {
    reveal(this.view.querySelector("[aria-current=true]"));
    reveal(this.view.querySelector(".marked"));
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    this.go(this.step + across + down);
  }

  /** @param {number} step */
  go(step) {
    this.step = clamped(step, (chosenFacts()?.passes?.steps.length ?? 0) + 1);
    this.show();
  }
}

/** @param {string} text Its first character says whether it was added or removed. */
function changedLine(text) {
  const line = irLine(text.slice(1), "");
  const role = CHANGE_ROLES[text[0]];
  if (role) line.classList.add("marked", role);
  line.dataset.sign = text[0];
  return line;
}
