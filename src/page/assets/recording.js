/* global SQUARES, worded */
/* exported recording, words, passageAt, squaresChangedBy, pictureOf */

// The script knows no rules and no words: it looks up what outflank recorded. `packing.rs` writes
// these types, and explains them. A number is a place in one of the tables.

/** @typedef {string} Names Squares as in a transcript: "a1b2". */
/** @typedef {{tone?: string, spans: (number | string)[]}} Wording A span is a phrase or a square. */
/** @typedef {{side: string, square: string | null, flips: Names}} Turn */
/**
 * @typedef {object} RecordedBoard
 * @property {number} [position]
 * @property {number[]} turns
 * @property {"aside" | "fresh" | "still"} [manner] The default is "aside".
 * @property {Record<string, Names>} [marks]
 * @property {number[]} [captions]
 */
/** @typedef {"none" | "hint" | "wrong" | "right" | "solved"} Outcome */
/** @typedef {{label: number, frame: number}} Defence */
/**
 * @typedef {object} Frame
 * @property {Outcome} [outcome] The default is "wrong".
 * @property {number[]} boards
 * @property {Names} [lit]
 * @property {string[][]} [arrows]
 * @property {number[]} text
 * @property {number[]} [more]
 * @property {number} [question]
 * @property {number} [next]
 * @property {Defence[]} [defences]
 */
/**
 * @typedef {object} Question
 * @property {"square" | "squares" | "number" | "options"} form
 * @property {number | null} position
 * @property {Record<string, number>} answers
 * @property {number[]} hints
 * @property {number[]} [refusals]
 * @property {string[]} [right]
 * @property {number[]} [options]
 */
/** @typedef {{long: string, short: string}} Codes */
/** @typedef {{title: string, frame: number, codes: Codes | null}} Scene */
/**
 * @typedef {object} Recording
 * @property {{name: string, chapter: string | null, scenes: Scene[]}[]} parts
 * @property {Frame[]} frames
 * @property {Question[]} questions
 * @property {RecordedBoard[]} boards
 * @property {Turn[]} turns
 * @property {string[]} positions
 * @property {Wording[]} texts
 * @property {string[]} phrases
 * @property {Record<string, number[]>} refusals
 * @property {Record<string, string>} words
 * @property {string} result_opening
 * @property {string} result_closing
 */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "");
const { words } = recording;

/**
 * @param {number} place
 * @returns {Passage}
 */
function passageAt(place) {
  const { tone = "plain", spans } = recording.texts[place];
  return { tone, text: spans.map((span) => (typeof span === "number" ? { words: recording.phrases[span] } : { square: span })) };
}

/**
 * @param {Names} names
 * @returns {string[]}
 */
function listed(names) {
  return names.match(/../g) ?? [];
}

/**
 * @param {Turn} turn
 * @returns {number[]} Its square and then its flips. A pass has none.
 */
function squaresChangedBy({ square, flips }) {
  return listed(`${square ?? ""}${flips}`).map((name) => SQUARES.indexOf(name));
}

/**
 * @param {RecordedBoard} board
 * @param {Frame} frame
 * @returns {Picture}
 */
function pictureOf({ position = -1, turns, manner = "aside", marks = {}, captions = [] }, { lit = "", arrows = [] }) {
  /** @type {Still[]} */
  const stills = [{ discs: recording.positions[position], to_move: "", last: null, turn: [], is_pass: false }];
  for (const turn of turns.map((place) => recording.turns[place])) {
    const before = stills[stills.length - 1];
    const changed = squaresChangedBy(turn);
    const passing = turn.square ? "" : turn.side === "X" ? words.black_passes : words.white_passes;
    const discs = [...before.discs].map((disc, at) => (changed.includes(at) ? turn.side : disc)).join("");
    stills.push({ discs, to_move: passing, last: turn.square ?? before.last, turn: worded(passing), is_pass: !turn.square });
  }
  return {
    stills: manner === "still" ? stills.slice(-1) : stills,
    lit: listed(lit),
    marks: Object.entries(marks).flatMap(([sign, names]) =>
      listed(names).map((square) => (sign === "." ? { square, kind: "legal", text: "" } : { square, kind: "sign", text: sign })),
    ),
    arrows,
    captions: captions.map(passageAt),
    is_aside: manner === "aside",
    touch: "nothing",
    chosen: null,
  };
}
