// The view with a lesson's text, and its exercise below the editor. Their HTML is made from docs/lessons.

/** @implements {View} */
export class LessonView {
  view = byId("lesson-view");
  button = byId("lesson-button");
  /** @type {Lesson | undefined} */
  lesson;

  /** @param {(id: string) => void} openLesson */
  constructor(openLesson) {
    for (const part of [this.view, byId("exercise")]) {
      part.onclick = (event) => {
        const id = /** @type {Element} */ (event.target).closest("[data-lesson]")?.getAttribute("data-lesson");
        if (id) openLesson(id);
      };
    }
  }

  /** @param {Lesson | undefined} lesson */
  take(lesson) {
    this.button.hidden = !lesson;
    byId("exercise").hidden = !lesson;
    if (!lesson || lesson === this.lesson) return;
    this.lesson = lesson;
    this.view.innerHTML = lesson.text;
    this.view.scrollTop = 0;
    for (const code of this.view.querySelectorAll(".language-llvm")) {
      const lines = (code.textContent ?? "").split("\n");
      code.replaceChildren(...lines.flatMap((line) => [...colouredIr(line), "\n"]).slice(0, -1));
    }
    byId("exercise-text").innerHTML = lesson.exercise;
    byId("answer-text").innerHTML = lesson.answer;
    /** @type {HTMLDetailsElement} */ (byId("answer")).open = false;
  }

  show() {}
}
