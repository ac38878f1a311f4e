/* global recording */
/* exported Progress */

/** @typedef {{solved: boolean, misses: number, hints: number, read?: string[]}} Mark */
/**
 * `codes` are those of the page that saved it. Version 1 has none, and its marks have short codes.
 * `steps` has the step that each lesson was left at, by its name.
 * @typedef {{name: string, place: number, steps: Record<string, number>, marks: Record<string, Mark>, codes?: string[]}} Kept
 */

const KEY_PREFIX = "outflank-";

/** @param {string} text */
function checksum(text) {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x1000193), 0x811c9dc5);
  return (hash >>> 12).toString(16).padStart(5, "0");
}

/**
 * @param {string} key
 * @returns {Kept | undefined}
 */
function keptUnder(key) {
  try {
    const { name, place, steps, marks, codes } = JSON.parse(localStorage.getItem(key) ?? "");
    return { name: String(name), place: Number(place), steps: { ...steps }, marks: { ...marks }, codes: codes && [...codes] };
  } catch {
    return undefined;
  }
}

/** The pupil's name, place and marks. They are kept in the browser, where it allows that. */
class Progress {
  /** @param {Codes[]} exercises */
  constructor(exercises) {
    this.exercises = exercises;
    this.name = "";
    /** @type {Record<string, Mark>} By the exercises' long codes. */
    this.marks = {};
    /** @type {Record<string, number>} */
    this.steps = {};
    this.isKept = true;
    this.key = this.keyOfTheSet();
    this.place = keptUnder(this.key)?.place ?? 0;
    this.load();
  }

  /** @returns {string} The key of an earlier export that had half of these exercises or more, or else a new one. */
  keyOfTheSet() {
    const own = new Set(this.exercises.flatMap(({ long, short }) => [long, short]));
    let best = { key: KEY_PREFIX + checksum([document.title, ...own].join()), share: 0.499 };
    try {
      for (const key of Object.keys(localStorage).filter((each) => each.startsWith(KEY_PREFIX)).sort()) {
        const kept = keptUnder(key);
        const codes = kept?.codes ?? Object.keys(kept?.marks ?? {});
        const all = kept?.codes ? Math.max(codes.length, this.exercises.length) : codes.length;
        const share = codes.filter((code) => own.has(code)).length / all;
        if (share > best.share) best = { key, share };
      }
    } catch {
      // The browser refuses storage. `change` finds that out too, and has the page say so.
    }
    return best.key;
  }

  /** Takes in what another tab has saved. */
  load() {
    const kept = this.isKept ? keptUnder(this.key) : undefined;
    if (!kept) return;
    Object.assign(this, { name: kept.name, steps: kept.steps, marks: kept.marks });
    for (const { long, short } of this.exercises) {
      const isClear = this.exercises.every((other) => other.short !== short || other.long === long);
      if (isClear && short in kept.marks && !(long in kept.marks)) this.marks[long] = kept.marks[short];
    }
  }

  /** @param {() => void} deed */
  change(deed) {
    this.load();
    deed();
    const { name, place, steps, marks } = this;
    const codes = this.exercises.map(({ long }) => long);
    try {
      localStorage.setItem(this.key, JSON.stringify({ name, place, steps, marks, codes }));
    } catch {
      this.isKept = false;
    }
  }

  forget() {
    this.change(() => Object.assign(this, { name: "", place: 0, steps: {}, marks: {} }));
  }

  /**
   * Misses and hints count until the exercise is first solved, and each hint only once.
   * @param {string} code
   * @param {Outcome} outcome
   * @param {string} hint What tells this hint from the exercise's others.
   */
  note(code, outcome, hint) {
    this.change(() => {
      const mark = this.marks[code] ?? { solved: false, misses: 0, hints: 0 };
      if (mark.solved || outcome === "none") return;
      if (outcome === "hint" && !mark.read?.includes(hint)) {
        mark.read = [...(mark.read ?? []), hint];
        mark.hints += 1;
      }
      mark.misses += Number(outcome === "wrong");
      mark.solved = outcome === "solved";
      this.marks[code] = mark;
    });
  }

  /** @returns {string} As `pupil.rs` reads it. */
  result() {
    const marks = Object.entries(this.marks)
      .filter(([code]) => this.exercises.some(({ long }) => long === code))
      .map(([code, { solved, misses, hints }]) => `${code}${solved ? "+" : "-"}${misses}.${hints}`)
      .join(" ");
    const name = this.name.replace(/[()>\s]+/g, " ").trim();
    return [recording.result_opening, `(${name})`, marks, recording.result_closing, checksum(marks)].filter(Boolean).join(" ");
  }
}
