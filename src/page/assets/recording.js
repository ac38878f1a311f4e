/* exported recording, element, paragraph, squaresChangedBy */

// The script knows no rules and no words: it looks up what outflank recorded. `packing.rs` writes
// these types, and explains them. A number is a place in one of the tables.

/** @typedef {string} Names Squares as in a transcript: "a1b2". */
/** @typedef {{tone?: string, spans: (number | string)[]}} Wording A span is a phrase or a square. */
/** @typedef {{side: string, square: string | null, flips: Names}} Turn */
/**
 * @typedef {object} Picture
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
 * @property {{name: string, scenes: Scene[]}[]} parts
 * @property {Frame[]} frames
 * @property {Question[]} questions
 * @property {Picture[]} boards
 * @property {Turn[]} turns
 * @property {string[]} positions
 * @property {Wording[]} texts
 * @property {string[]} phrases
 * @property {Record<string, number[]>} refusals
 * @property {Record<string, string>} words
 * @property {string[]} squares
 * @property {{start: number, end: number}} numbers
 * @property {string} result_opening
 * @property {string} result_closing
 */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("recording")?.textContent ?? "");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {number} text
 * @returns {HTMLParagraphElement}
 */
function paragraph(text) {
  const { tone = "plain", spans } = recording.texts[text];
  return element("p", tone, ...spans.map((span) => (typeof span === "number" ? recording.phrases[span] : element("b", "", span))));
}

/**
 * @param {Turn} turn
 * @returns {number[]} Its square and then its flips. A pass has none.
 */
function squaresChangedBy({ square, flips }) {
  const names = `${square ?? ""}${flips}`.match(/../g) ?? [];
  return names.map((name) => recording.squares.indexOf(name));
}
