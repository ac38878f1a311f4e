/* global recording, element, paragraph, squaresChangedBy, Board */
/* exported Tutor, part, partOfKind, button */

/** How the name of a hint spells each square. */
const SQUARE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
function partOfKind(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new TypeError(id);
}

/** @param {string} id */
const part = (id) => partOfKind(id, HTMLElement);

/**
 * @param {string} className
 * @param {(Node | string)[]} label
 * @param {() => void} onPress
 * @returns {HTMLButtonElement}
 */
function button(className, label, onPress) {
  const made = element("button", className, ...label);
  made.addEventListener("click", onPress);
  return made;
}

/** One scene at a time: it shows a frame, and looks the pupil's answer up in the open question. */
class Tutor {
  /**
   * @param {(outcome: Outcome, hint: string) => void} onAnswer
   * @param {(step: number) => void} onLeave For the scene so many places on.
   */
  constructor(onAnswer, onLeave) {
    this.onAnswer = onAnswer;
    this.onLeave = onLeave;
    this.boards = [new Board((square) => this.take(square)), new Board(() => {})];
    this.isFirstScene = true;
    /** @type {Frame[]} The scene's first frame, and the turns of a line that have been shown. */
    this.trail = [];
    /** @type {Frame} */
    this.frame = { boards: [], text: [] };
    /** @type {{question: Question, opener: Frame, hints: number, chosen: Set<string>} | undefined} */
    this.open = undefined;
    /** Whether the board shows a wrong move and its punishment. */
    this.isAside = false;
    /** @type {Defence[]} */
    this.defences = [];
    /** @type {Set<number>} The labels of the defences that have been met. */
    this.met = new Set();

    this.field = partOfKind("number-field", HTMLInputElement);
    this.field.min = String(recording.numbers.start);
    this.field.max = String(recording.numbers.end);
    part("number").addEventListener("submit", (event) => {
      event.preventDefault();
      this.answer(String(this.field.valueAsNumber));
      this.field.value = "";
    });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isFirstScene
   */
  begin(frame, isFirstScene) {
    Object.assign(this, { isFirstScene, trail: [frame], open: undefined, defences: [], met: new Set() });
    this.field.value = "";
    this.show(frame, false);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isStill
   */
  show(frame, isStill) {
    const { outcome, lit = "", text, more = [] } = frame;
    // A miss may leave its position to the question.
    const position = this.open?.question.position ?? undefined;
    const boards = frame.boards.map((board) => ({ position, ...recording.boards[board] }));
    this.frame = frame;
    this.isAside = boards.some(({ manner = "aside" }) => manner === "aside");
    this.defences = frame.defences ?? this.defences;
    if (frame.question !== undefined) {
      this.open = { question: recording.questions[frame.question], opener: frame, hints: 0, chosen: new Set() };
    } else if (outcome === "solved") {
      this.open = undefined;
    }
    // A board that stays keeps the keyboard's focus.
    const figures = this.boards.slice(0, boards.length).map((board) => board.figure);
    if (figures.length !== part("boards").childElementCount) part("boards").replaceChildren(...figures);
    boards.forEach((board, at) => this.boards[at].show(board, lit, isStill));
    part("text").replaceChildren(...text.map(paragraph));
    part("more-text").replaceChildren(...more.map(paragraph));
    part("more").hidden = more.length === 0;
    part("more").removeAttribute("open");
    this.offer();
  }

  /** @param {number | undefined} frame */
  respond(frame) {
    if (frame === undefined) return;
    this.onAnswer(recording.frames[frame].outcome ?? "wrong", this.hintName());
    this.show(recording.frames[frame], false);
    // On a small screen the answer may have been given far below the board.
    if (part("boards").getBoundingClientRect().top < 0) part("title").scrollIntoView();
  }

  /** @returns {string} The open question's board, and how many of its hints have been read. Browsers keep these. */
  hintName() {
    const { position = -1, turns = [] } = recording.boards[this.open?.opener.boards[0] ?? -1] ?? {};
    const spelt = turns.map((place) => {
      const turn = recording.turns[place];
      return turn.side + squaresChangedBy(turn).map((square) => SQUARE_LETTERS[square]).join("");
    });
    return `${recording.positions[position]} ${spelt.join(" ")} ${this.open?.hints}`;
  }

  /** @param {string} name */
  answer(name) {
    this.respond(this.open?.question.answers[name]);
  }

  /** @param {number} square */
  take(square) {
    const wasMoving = this.boards[0].hurry();
    if (!this.open || wasMoving) return;
    if (this.isAside) return this.tryAgain();
    const { question, chosen } = this.open;
    const name = recording.squares[square];
    if (question.form === "squares") {
      if (!chosen.delete(name)) chosen.add(name);
      this.offer();
    } else if (question.form === "square" && name in question.answers) {
      this.answer(name);
    } else if (question.refusals) {
      const why = recording.refusals[name][question.refusals[square]];
      part("refusal").replaceChildren(...paragraph(why).childNodes);
    }
  }

  handIn() {
    if (!this.open) return;
    const { question, chosen } = this.open;
    const right = question.right ?? [];
    const wrong = [...chosen].sort().find((name) => !right.includes(name));
    const missing = right.find((name) => !chosen.has(name));
    if (wrong) chosen.delete(wrong);
    this.answer(wrong ?? (missing ? `${missing} ${chosen.size}` : "all"));
  }

  hint() {
    if (!this.open) return;
    const { hints } = this.open.question;
    if (this.open.hints < hints.length) this.respond(hints[this.open.hints++]);
    else this.show(recording.frames[hints[hints.length - 1]], true);
  }

  /** The words of the refutation stay, beside the board to play on. */
  tryAgain() {
    if (!this.open) return;
    this.boards[0].show({ ...recording.boards[this.open.opener.boards[0]], manner: "still" }, "", true);
    this.isAside = false;
    this.offer();
  }

  goOn() {
    const next = this.frame.next;
    if (next === undefined) return this.onLeave(1);
    this.trail.push(recording.frames[next]);
    this.show(recording.frames[next], false);
  }

  goBack() {
    if (this.trail.length === 1) return this.onLeave(-1);
    this.trail.pop();
    this.show(this.trail[this.trail.length - 1], true);
  }

  /** Puts up the prompt and the controls that apply now. */
  offer() {
    const { words } = recording;
    const { question, chosen } = this.open ?? {};
    const form = this.isAside ? undefined : question?.form;
    const hadFocus = ["choices", "controls", "number"].some((id) => part(id).contains(document.activeElement));
    const focused = document.activeElement?.textContent;
    part("prompt").textContent = form === "square" ? words.tap_a_square : form === "squares" ? words.tap_the_squares : "";
    part("refusal").replaceChildren();
    part("number").hidden = form !== "number";
    this.boards[0].grid.classList.toggle("asking", form === "square" || form === "squares");
    this.boards[0].showChosen(form === "squares" ? chosen : undefined);
    part("choices").replaceChildren(...this.choices());
    const controls = this.controls();
    part("controls").replaceChildren(...controls);
    if (!hadFocus || form === "number" && document.activeElement === this.field) return;
    const main = controls.find((control) => control.className === "main");
    const same = controls.find((control) => control.textContent === focused);
    const board = this.boards[0].squares.find((square) => square.tabIndex === 0);
    (same ?? main ?? board)?.focus({ preventScroll: true });
  }

  /** @returns {HTMLButtonElement[]} A question's options, or the defences that are still to be met. */
  choices() {
    const label = (/** @type {number} */ text) => [...paragraph(text).childNodes];
    if (this.open) {
      const options = this.open.question.options ?? [];
      return options.map((text, at) => button("option", label(text), () => this.answer(String(at + 1))));
    }
    const unmet = this.defences.filter((defence) => !this.met.has(defence.label));
    return unmet.map((defence) =>
      button("", label(defence.label), () => {
        this.met.add(defence.label);
        this.respond(defence.frame);
      }),
    );
  }

  /** @returns {HTMLButtonElement[]} */
  controls() {
    const { words } = recording;
    const back = button("", [words.back], () => this.goBack());
    back.disabled = this.isFirstScene && this.trail.length === 1;
    if (!this.open) {
      const again = button("", [words.start_again], () => this.begin(this.trail[0], this.isFirstScene));
      const goOn = button("main", [words.go_on], () => this.goOn());
      return this.frame.outcome === "solved" ? [back, again, goOn] : [back, goOn];
    }
    const controls = [back, button("", [words.hint], () => this.hint()), button("", [words.skip], () => this.onLeave(1))];
    if (this.isAside) {
      controls.push(button("main", [words.try_again], () => this.tryAgain()));
    } else if (this.open.question.form === "squares") {
      const check = button("main", [words.check], () => this.handIn());
      check.disabled = this.open.chosen.size === 0;
      controls.push(check);
    }
    return controls;
  }
}
