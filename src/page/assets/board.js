/* global recording, element, paragraph, squaresChangedBy */
/* exported Board */

const TURN_MILLISECONDS = 750;
/** The squares that have a dot of the felt at their top left. */
const STARS = [18, 22, 50, 54];
/** @type {Record<string, string>} */
const DISCS = { X: "black", O: "white", "-": "empty" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A board with its captions. It plays turns one at a time, and reports the squares that are taken. */
class Board {
  /** @param {(square: number) => void} onTake */
  constructor(onTake) {
    this.discs = recording.squares.map(() => "-");
    this.squares = recording.squares.map((_, square) => {
      const button = element("button", STARS.includes(square) ? "square star" : "square");
      button.append(element("span", "disc empty"), element("span", "mark"));
      button.dataset.square = recording.squares[square];
      button.tabIndex = square ? -1 : 0;
      button.addEventListener("click", () => {
        this.makeTabStop(square);
        onTake(square);
      });
      button.addEventListener("keydown", (event) => this.steer(square, event));
      return button;
    });
    this.grid = element("div", "board");
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", recording.words.board);
    this.layOut();
    this.counts = element("div", "counts");
    this.captions = element("div", "");
    this.figure = element("figure", "", this.grid, element("figcaption", "", this.counts, this.captions));
    /** @type {(() => void)[]} What is still to be shown. */
    this.steps = [];
    this.timer = 0;
  }

  layOut() {
    /** @type {(name: string, className: string) => HTMLElement} */
    const coordinate = (name, className) => {
      const label = element("span", className, name);
      label.setAttribute("aria-hidden", "true");
      return label;
    };
    this.grid.append(...recording.squares.slice(0, 8).map((name, at) => coordinate(name[0], at ? "" : "first")));
    this.squares.forEach((button, square) => {
      if (square % 8 === 0) this.grid.append(coordinate(recording.squares[square][1], "row-name"));
      this.grid.append(button);
    });
  }

  /** @param {number} square */
  makeTabStop(square) {
    this.squares.forEach((button, at) => (button.tabIndex = at === square ? 0 : -1));
  }

  /**
   * The arrows move the focus, and a letter or a digit takes it to that column or row.
   * @param {number} from
   * @param {KeyboardEvent} event
   */
  steer(from, event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const [column, row] = recording.squares[from];
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    const onBoard = (/** @type {number} */ at) => Math.min(7, Math.max(0, at));
    const typed = [event.key.toLowerCase() + row, column + event.key].map((name) => recording.squares.indexOf(name));
    const to = right || down ? onBoard((from % 8) + right) + 8 * onBoard((from >> 3) + down) : Math.max(...typed);
    if (to < 0) return;
    event.preventDefault();
    this.makeTabStop(to);
    this.squares[to].focus();
  }

  /**
   * @param {Picture} picture
   * @param {Names} lit
   * @param {boolean} isStill Whether to go straight to its end.
   */
  show({ position = -1, turns: places, manner = "aside", marks = {}, captions = [] }, lit, isStill) {
    this.hurry();
    this.grid.classList.remove("moving");
    this.grid.classList.toggle("aside", manner === "aside");
    this.discs = [...recording.positions[position]];
    this.draw(undefined, "", {});
    const turns = places.map((place) => recording.turns[place]);
    const last = turns.flatMap(({ square }) => square ?? []).pop();
    this.captions.replaceChildren(...captions.map(paragraph));
    this.steps = turns.map((turn) => () => this.play(turn));
    this.steps.push(() => {
      this.draw(last, lit, marks);
      this.grid.removeAttribute("aria-busy");
      this.captions.replaceChildren(...captions.map(paragraph));
    });
    if (isStill || manner === "still") return this.hurry();
    // The discs have to be laid out where they start, or their flips would not move.
    this.grid.getBoundingClientRect();
    this.grid.classList.add("moving");
    this.grid.setAttribute("aria-busy", "true");
    this.step();
  }

  step() {
    this.steps.shift()?.();
    const wait = this.steps.length > 1 ? TURN_MILLISECONDS : TURN_MILLISECONDS / 2;
    if (this.steps.length) this.timer = window.setTimeout(() => this.step(), wait);
  }

  /** @returns {boolean} Whether anything was still to be shown. */
  hurry() {
    window.clearTimeout(this.timer);
    const left = this.steps.splice(0);
    left.forEach((step) => step());
    return left.length > 1;
  }

  /** @param {Turn} turn */
  play(turn) {
    squaresChangedBy(turn).forEach((square) => (this.discs[square] = turn.side));
    this.draw(turn.square, "", {});
    if (turn.square) return;
    const { words } = recording;
    this.captions.replaceChildren(element("p", "strong", words[`${DISCS[turn.side]}_passes`]));
  }

  /**
   * @param {string | null | undefined} last
   * @param {Names} lit
   * @param {Record<string, Names>} marks
   */
  draw(last, lit, marks) {
    const { words } = recording;
    this.squares.forEach((button, square) => {
      const [disc, mark] = button.children;
      const name = recording.squares[square];
      const sign = Object.keys(marks).find((each) => marks[each].includes(name)) ?? "";
      const isLegal = sign === ".";
      disc.className = `disc ${DISCS[this.discs[square]]}${name === last ? " placed" : ""}`;
      mark.className = isLegal ? "mark legal" : name === last && !sign ? "mark last" : "mark";
      mark.textContent = isLegal ? "" : sign;
      button.classList.toggle("lit", lit.includes(name));
      const said = [words[DISCS[this.discs[square]]], isLegal ? words.legal : sign, lit.includes(name) && words.marked];
      button.setAttribute("aria-label", [name, ...said].filter(Boolean).join(", "));
    });
    this.counts.replaceChildren(
      ...["X", "O"].map((side) => {
        const count = String(this.discs.filter((disc) => disc === side).length);
        const shown = element("span", "", count);
        shown.setAttribute("role", "img");
        shown.setAttribute("aria-label", `${words[DISCS[side]]} ${count}`);
        return shown;
      }),
    );
  }

  /** @param {Set<string> | undefined} chosen Nothing, unless squares are being chosen. */
  showChosen(chosen) {
    this.squares.forEach((button, square) => {
      if (chosen) button.setAttribute("aria-pressed", String(chosen.has(recording.squares[square])));
      else button.removeAttribute("aria-pressed");
    });
  }
}
