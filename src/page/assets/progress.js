/* global recording */
/* exported Progress */

/** @typedef {{solved: boolean, misses: number, hints: number}} Mark */

/** The pupil's name, place and marks. They are kept in the browser, where it allows that. */
class Progress {
  constructor() {
    this.key = `outflank-${recording.key}`;
    this.name = "";
    this.place = 0;
    /** @type {Record<string, Mark>} By the exercises' codes. */
    this.marks = {};
    try {
      const { name, place, marks } = JSON.parse(localStorage.getItem(this.key) ?? "");
      Object.assign(this, { name: String(name), place: Number(place), marks: { ...marks } });
    } catch {
      // Nothing was kept, so it starts afresh.
    }
  }

  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify(this));
    } catch {
      // It still lasts until the page is closed.
    }
  }

  forget() {
    Object.assign(this, { name: "", place: 0, marks: {} });
    this.save();
  }

  /**
   * Misses and hints count until the exercise is first solved.
   * @param {string} code
   * @param {Verdict} verdict
   */
  note(code, verdict) {
    const mark = this.marks[code] ?? { solved: false, misses: 0, hints: 0 };
    if (mark.solved || !verdict) return;
    mark.misses += Number(verdict === "wrong");
    mark.hints += Number(verdict === "hint");
    mark.solved = verdict === "solved";
    this.marks[code] = mark;
    this.save();
  }

  /** @returns {string} As `results.rs` reads it. */
  result() {
    const [opening, closing] = recording.resultMarks;
    const marks = Object.entries(this.marks)
      .map(([code, { solved, misses, hints }]) => `${code}${solved ? "+" : "-"}${misses}.${hints}`)
      .join(" ");
    const hash = [...marks].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x1000193), 0x811c9dc5);
    const check = (hash >>> 12).toString(16).padStart(5, "0");
    const name = this.name.replace(/[()>\s]+/g, " ").trim();
    return [opening, `(${name})`, marks, closing, check].filter(Boolean).join(" ");
  }
}
