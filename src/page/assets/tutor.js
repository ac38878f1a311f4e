/* global recording, words, worded, passageAt, squaresChangedBy, pictureOf, SQUARES */
/* exported RecordedTutor */

/** How the name of a hint spells each square. */
const SQUARE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** @typedef {"hint" | "skip" | "check" | "try_again" | "start_again" | "go_on" | "back" | "more" | "less"} Deed */
/** @typedef {{tap?: string, enter?: string, defence?: Defence, deed?: Deed}} RecordedErrand */

/** One scene. It looks the pupil's answer up in the open question. */
class RecordedTutor {
  /**
   * @param {Frame} first
   * @param {(outcome: Outcome, hint: string) => void} onAnswer
   * @param {(step: number) => void} onLeave For the scene so many places on.
   */
  constructor(first, onAnswer, onLeave) {
    this.onAnswer = onAnswer;
    this.onLeave = onLeave;
    /** The scene's first frame, and the turns of a line that have been shown. */
    this.trail = [first];
    this.frame = first;
    /** @type {{question: Question, opener: Frame, hints: number, chosen: Set<string>} | undefined} */
    this.open = undefined;
    /** @type {Picture[]} */
    this.boards = [];
    /** @type {Defence[]} */
    this.defences = [];
    /** @type {Set<number>} The labels of the defences that have been met. */
    this.met = new Set();
    /** @type {number[]} Why the last tap was no move. */
    this.refusal = [];
    this.showsMore = false;
    this.show(first);
  }

  /** @param {Frame} frame */
  show(frame) {
    // A miss may leave its position to the question.
    const position = this.open?.question.position ?? undefined;
    this.boards = frame.boards.map((board) => pictureOf({ position, ...recording.boards[board] }, frame));
    this.frame = frame;
    this.showsMore = false;
    this.defences = frame.defences ?? this.defences;
    if (frame.question !== undefined) {
      this.open = { question: recording.questions[frame.question], opener: frame, hints: 0, chosen: new Set() };
    } else if (frame.outcome === "solved") {
      this.open = undefined;
    }
  }

  /** @param {number | undefined} frame */
  respond(frame) {
    if (frame === undefined) return;
    this.onAnswer(recording.frames[frame].outcome ?? "wrong", this.hintName());
    this.show(recording.frames[frame]);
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

  /** @param {RecordedErrand} errand */
  obey({ tap, enter, defence, deed }) {
    this.refusal = [];
    if (tap) this.take(tap);
    if (enter) this.answer(String(Number(enter)));
    if (defence) this.met.add(defence.label);
    this.respond(defence?.frame);
    if (deed === "hint") this.hint();
    if (deed === "skip") this.onLeave(1);
    if (deed === "check") this.handIn();
    if (deed === "try_again") this.tryAgain();
    if (deed === "start_again") this.onLeave(0);
    if (deed === "go_on") this.goOn();
    if (deed === "back") this.goBack();
    if (deed === "more" || deed === "less") this.showsMore = deed === "more";
  }

  /** @param {string} name */
  answer(name) {
    this.respond(this.open?.question.answers[name]);
  }

  /** @param {string} name */
  take(name) {
    if (!this.open) return;
    if (this.boards[0].is_aside) return this.tryAgain();
    const { question, chosen } = this.open;
    if (question.form === "squares") {
      if (!chosen.delete(name)) chosen.add(name);
    } else if (question.form === "square" && name in question.answers) {
      this.answer(name);
    } else if (question.refusals) {
      this.refusal = [recording.refusals[name][question.refusals[SQUARES.indexOf(name)]]];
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
    else this.show(recording.frames[hints[hints.length - 1]]);
  }

  /** The words of the refutation stay, beside the board to play on. */
  tryAgain() {
    if (!this.open) return;
    this.boards = [pictureOf({ ...recording.boards[this.open.opener.boards[0]], manner: "still" }, { boards: [], text: [] })];
  }

  goOn() {
    const next = this.frame.next;
    if (next === undefined) return this.onLeave(1);
    this.trail.push(recording.frames[next]);
    this.show(recording.frames[next]);
  }

  goBack() {
    if (this.trail.length === 1) return this.onLeave(-1);
    this.trail.pop();
    this.show(this.trail[this.trail.length - 1]);
    this.boards[0].stills.splice(0, this.boards[0].stills.length - 1);
  }

  /** @param {boolean} isFirstScene */
  scenery(isFirstScene) {
    const isAside = this.boards[0]?.is_aside;
    const form = isAside ? undefined : this.open?.question.form;
    const takesTaps = isAside || form === "square" || form === "squares";
    const chosen = form === "squares" ? [...(this.open?.chosen ?? [])] : null;
    const text = this.showsMore ? this.frame.more ?? [] : [...this.refusal, ...this.frame.text];
    /** @type {TextField} */
    const field = { kind: "number", label: worded(words.your_number), suggestion: "", accept: worded(words.check) };
    return {
      boards: this.boards.map((board) => /** @type {Picture} */ ({ ...board, touch: takesTaps ? "taps" : "nothing", chosen })),
      text: text.map(passageAt),
      prompt: worded(form === "square" ? words.tap_a_square : form === "squares" ? words.tap_the_squares : ""),
      field: form === "number" ? field : null,
      controls: this.controls(isFirstScene),
    };
  }

  /**
   * @param {boolean} isFirstScene
   * @returns {Controls}
   */
  controls(isFirstScene) {
    const deed = (/** @type {Deed} */ name) => ({ label: worded(words[name]), send: { deed: name } });
    const back = isFirstScene && this.trail.length === 1 ? null : deed("back");
    const more = this.frame.more?.length ? [deed(this.showsMore ? "less" : "more")] : [];
    if (!this.open) {
      const unmet = this.defences.filter((defence) => !this.met.has(defence.label));
      const options = unmet.map((defence) => ({ label: passageAt(defence.label).text, send: { defence } }));
      return { back, main: deed("go_on"), others: [...more, ...(this.frame.outcome === "solved" ? [deed("start_again")] : [])], options };
    }
    const { form, options = [] } = this.open.question;
    return {
      back,
      main: this.boards[0]?.is_aside ? deed("try_again") : form === "squares" ? deed("check") : null,
      others: [deed("hint"), deed("skip"), ...more],
      options: options.map((text, at) => ({ label: passageAt(text).text, send: { enter: String(at + 1) } })),
    };
  }
}
