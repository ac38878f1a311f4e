/* global words, element, drawing, passage, fill */
/* exported Board, SQUARES */

const SQUARES = [..."12345678"].flatMap((row) => [..."abcdefgh"].map((column) => column + row));
const TURN_MILLISECONDS = 700;
const PASS_MILLISECONDS = 1200;
/** @type {Record<string, string>} */
const DISCS = { X: "black", O: "white", "-": "empty" };
/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * It starts at the middle of one square, and stops short of the middle of the other.
 * @param {string[]} ends
 */
function arrow(ends) {
  const [[x, y], [toX, toY]] = ends.map((name) => SQUARES.indexOf(name)).map((at) => [(at % 8) + 0.5, (at >> 3) + 0.5]);
  const tip = Math.hypot(toX - x, toY - y) - 0.1;
  const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
  return drawing("path", { d: `M0 -.06H${tip - 0.36}v-.15l.36 .21l-.36 .21v-.15H0z`, transform: `translate(${x} ${y}) rotate(${degrees})` });
}

/** A board with its captions. It shows turns one at a time, and reports the squares that are taken. */
class Board {
  /** @param {(errand: Errand) => void} send */
  constructor(send) {
    this.send = send;
    this.squares = SQUARES.map((name, at) => {
      const square = element("button", "square", element("span", "disc empty"), element("span", "mark"));
      square.dataset.square = name;
      square.tabIndex = at ? -1 : 0;
      square.addEventListener("click", ({ detail: isAPointers }) => {
        // The arrows then still step through the game.
        if (isAPointers) square.blur();
        this.take(at);
      });
      square.addEventListener("keydown", (event) => this.steer(at, event));
      return square;
    });
    this.arrows = drawing("g", {});
    const stars = drawing("path", { class: "stars", d: "M2 2h0M6 2h0M2 6h0M6 6h0" });
    const layer = drawing("svg", { viewBox: "0 0 8 8", "aria-hidden": "true" }, stars, this.arrows);
    const edge = (/** @type {string} */ side, /** @type {string} */ names) => {
      const labels = element("div", side, ...[...names].map((name) => element("span", "", name)));
      labels.setAttribute("aria-hidden", "true");
      return labels;
    };
    const felt = element("div", "felt", ...this.squares, layer);
    this.grid = element("div", "board", edge("columns", "abcdefgh"), edge("rows", "12345678"), felt);
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", words.board);
    this.counts = element("div", "counts");
    this.captions = element("div", "captions");
    this.figure = element("figure", "", this.grid, element("figcaption", "", this.counts, this.captions));
    /** @type {Picture | undefined} */
    this.picture = undefined;
    /** @type {Still | undefined} */
    this.still = undefined;
    /** @type {Still[]} What is yet to be shown. */
    this.queue = [];
    this.timer = 0;
    /** Where a stroke of paint is, and whether it has left its first square. */
    this.stroke = { square: "", hasMoved: false };
    felt.addEventListener("pointerdown", (event) => (this.stroke = { square: this.squareUnder(event), hasMoved: false }));
    felt.addEventListener("pointermove", (event) => event.buttons && this.paintOn(this.squareUnder(event)));
  }

  /** @param {PointerEvent} event */
  squareUnder({ clientX, clientY }) {
    return document.elementFromPoint(clientX, clientY)?.closest(".square")?.getAttribute("data-square") ?? "";
  }

  /** @param {string} square */
  paintOn(square) {
    if (this.picture?.touch !== "strokes" || !square || !this.stroke.square || square === this.stroke.square) return;
    if (!this.stroke.hasMoved) this.send({ tap: this.stroke.square });
    this.stroke = { square, hasMoved: true };
    this.send({ stroke: square });
  }

  /**
   * A tap during a reply is a move. During a refutation it only goes to the end, which is to be seen.
   * @param {number} at
   */
  take(at) {
    this.makeTabStop(at);
    const wasMoving = this.hurry();
    if (this.picture?.touch === "nothing" || (wasMoving && this.picture?.is_aside)) return;
    this.send({ tap: SQUARES[at] });
  }

  /** @param {number} stop */
  makeTabStop(stop) {
    this.squares.forEach((square, at) => (square.tabIndex = at === stop ? 0 : -1));
  }

  tabStop() {
    return this.squares.findIndex((square) => square.tabIndex === 0);
  }

  /**
   * The arrows move the focus, and a letter or a digit takes it to that column or row.
   * @param {number} from
   * @param {KeyboardEvent} event
   */
  steer(from, event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const [column, row] = SQUARES[from];
    const [right, down] = ARROW_KEYS[event.key] ?? [0, 0];
    const onBoard = (/** @type {number} */ at) => Math.min(7, Math.max(0, at));
    const typed = [event.key.toLowerCase() + row, column + event.key].map((name) => SQUARES.indexOf(name));
    const to = right || down ? onBoard((from % 8) + right) + 8 * onBoard((from >> 3) + down) : Math.max(...typed);
    if (to < 0) return;
    event.preventDefault();
    this.makeTabStop(to);
    this.squares[to].focus();
  }

  /**
   * Turns that are under way go on, if the new picture has them too.
   * @param {Picture} picture
   * @param {boolean} isNewScene
   * @param {boolean} animates
   */
  show(picture, isNewScene, animates) {
    const { stills } = picture;
    const end = isNewScene ? undefined : this.queue[this.queue.length - 1] ?? this.still;
    const known = stills.findIndex((still) => still.discs === end?.discs && still.to_move === end.to_move);
    this.picture = picture;
    this.grid.classList.toggle("aside", picture.is_aside);
    this.grid.dataset.touch = picture.touch;
    if (known < 0 || !animates) {
      this.stop();
      this.drawDiscs(stills[animates ? 0 : stills.length - 1], animates && !isNewScene && stills.length === 1);
    }
    if (animates) this.queue.push(...stills.slice(Math.max(known, 0) + 1));
    if (!this.timer) this.step();
  }

  step() {
    const still = this.queue.shift();
    this.timer = 0;
    if (still) {
      this.drawDiscs(still, true);
      const wait = still.is_pass ? PASS_MILLISECONDS : TURN_MILLISECONDS / (this.queue.length ? 1 : 2);
      this.timer = window.setTimeout(() => this.step(), wait);
    }
    this.drawMarks();
  }

  stop() {
    window.clearTimeout(this.timer);
    this.timer = 0;
    return this.queue.splice(0).pop();
  }

  /** @returns {boolean} Whether any turn was still to be shown. */
  hurry() {
    const last = this.stop();
    if (last) this.drawDiscs(last, false);
    this.drawMarks();
    return last !== undefined;
  }

  /**
   * @param {Still} still
   * @param {boolean} moves Whether the discs are seen to turn.
   */
  drawDiscs(still, moves) {
    this.squares.forEach((square, at) => {
      const [was, is] = [this.still?.discs[at] ?? "-", still.discs[at]];
      const change = was === "-" || is === "-" ? "placed" : "turned";
      if (was !== is) square.children[0].className = `disc ${DISCS[is]} ${moves ? change : ""}`;
    });
    this.still = still;
    const counts = ["X", "O"].map((side) => [DISCS[side], String(still.discs.split(side).length - 1)]);
    fill(this.counts, counts, () => counts.map(([side, count]) => element("span", side, element("span", "unseen", `${words[side]} `), count)));
  }

  /** The marks wait until the last turn has been shown. */
  drawMarks() {
    const { picture, still } = this;
    if (!picture || !still) return;
    const { marks, lit, arrows, captions } = this.timer
      ? { marks: [], lit: [""], arrows: [], captions: [{ tone: still.is_pass ? "passing" : "strong", text: still.turn }] }
      : picture;
    this.grid.setAttribute("aria-busy", String(this.timer !== 0));
    this.squares.forEach((square, at) => {
      const name = SQUARES[at];
      const mark = marks.find((own) => own.square === name);
      square.children[1].className = `mark ${mark?.kind ?? (name === still.last ? "last" : "")}`;
      square.children[1].textContent = mark?.text ?? "";
      square.classList.toggle("lit", lit.includes(name));
      const said = [words[DISCS[still.discs[at]]], mark?.kind === "legal" ? words.legal : mark?.text, lit.includes(name) && words.marked];
      square.setAttribute("aria-label", [name, ...said].filter(Boolean).join(", "));
      if (picture.chosen) square.setAttribute("aria-pressed", String(picture.chosen.includes(name)));
      else square.removeAttribute("aria-pressed");
    });
    fill(this.arrows, arrows, () => arrows.map(arrow));
    fill(this.captions, captions, () => captions.map(passage));
  }

  /** @param {string | null | undefined} name A square that the reader is touching in the text. */
  point(name) {
    this.squares.forEach((square, at) => square.classList.toggle("pointed", SQUARES[at] === name));
  }
}
