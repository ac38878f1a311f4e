/* exported recording, element, paragraph */

// The script knows no rules and no words: it looks up what outflank recorded. `packing.rs` writes
// these types. A number is a place in one of the tables, and a letter is a square.

/** @typedef {[tone: string, ...wordsAndSquaresInTurn: string[]]} Wording */
/**
 * A turn is a side, a square and its flips. A mark is its sign and its squares.
 * @typedef {[position: number, turns: string, manner: "" | "fresh" | "aside", lit: string,
 *   marks?: string, captions?: number[]]} Picture
 */
/** @typedef {"" | "hint" | "wrong" | "right" | "solved"} Verdict */
/** @typedef {{question?: number, next?: number, more?: number[], defences?: [number, number][]}} Onward */
/** @typedef {[verdict: Verdict, boards: number[], text: number[], onward?: Onward]} Frame */
/**
 * @typedef {object} Question
 * @property {"square" | "squares" | "number" | "options"} form
 * @property {Record<string, number>} answers
 * @property {number[]} hints
 * @property {string} [refusals]
 * @property {string[]} [right]
 * @property {number[]} [options]
 */
/** @typedef {{long: string, short: string}} Codes */
/** @typedef {{title: string, frame: number, codes: Codes | null}} Scene */
/**
 * @typedef {object} Recording
 * @property {string} key
 * @property {{name: string, scenes: Scene[]}[]} parts
 * @property {Frame[]} frames
 * @property {Question[]} questions
 * @property {Picture[]} boards
 * @property {string[]} positions
 * @property {Wording[]} texts
 * @property {Record<string, number[]>} refusals
 * @property {Record<string, string>} words
 * @property {string[]} squares
 * @property {string} letters
 * @property {[least: number, most: number]} numbers
 * @property {[opening: string, closing: string]} resultMarks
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
  const [tone, ...pieces] = recording.texts[text];
  return element("p", tone, ...pieces.map((piece, at) => (at % 2 ? element("b", "", piece) : piece)));
}
