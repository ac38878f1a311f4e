/* global words, element, part, spans, plainly, splitAt, passage, button, fill, Board */
/* exported Stage */

/** A second tap so soon and so near was not meant for whatever has come under the finger. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 40 };
const STEP_SIGNS = ["«", "‹", "›", "»"];
/** @type {Record<string, string>} */
const ROW_SIGNS = { done: "✓", missed: "✗", begun: "◐", next: "▸", placed_past: "–" };

/** Draws a screen's boards, text, list and buttons, and passes on what is pressed. */
class Stage {
  /** @param {(errand: Errand) => void} send */
  constructor(send) {
    this.send = send;
    this.boards = [new Board(send), new Board(send)];
    this.boards[0].captions.setAttribute("aria-live", "polite");
    /** @type {Scenery | undefined} */
    this.screen = undefined;
    this.lastTap = { time: -Infinity, x: 0, y: 0, square: "" };
    document.addEventListener("click", (event) => this.ignoreADoubleTap(event), true);
    document.addEventListener("keydown", (event) => this.obeyAKey(event));
    for (const kind of ["pointerover", "click"]) {
      part("scene").addEventListener(kind, ({ target }) => {
        const name = target instanceof Element ? target.closest(".name")?.textContent : undefined;
        this.boards.forEach((board) => board.point(name));
      });
    }
    part("back").addEventListener("click", () => this.press(this.screen?.controls.back));
  }

  /** @param {Button | null | undefined} pressed */
  press(pressed) {
    if (!pressed) return;
    this.boards[0].hurry();
    this.send(pressed.send);
  }

  /** @param {MouseEvent} event */
  ignoreADoubleTap(event) {
    const { target, timeStamp: time, clientX: x, clientY: y } = event;
    if (!event.detail || !(target instanceof Element) || target.closest(".step, input, textarea")) return;
    const square = target.closest(".square")?.getAttribute("data-square") ?? "";
    const last = this.lastTap;
    const isAnotherSquare = square && last.square && square !== last.square;
    if (time - last.time < DOUBLE_TAP.milliseconds && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels && !isAnotherSquare) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      this.lastTap = { time, x, y, square };
    }
  }

  /** @param {KeyboardEvent} event */
  obeyAKey(event) {
    const { key, target } = event;
    const isTaken = event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey;
    if (isTaken || !this.screen || !(target instanceof Element) || target.closest("dialog")) return;
    const { controls, boards, list } = this.screen;
    if (key === "Escape") return this.press(controls.back);
    if (target.closest("input, textarea, select")) return;
    const step = controls.steps?.[["Home", "ArrowLeft", "ArrowRight", "End"].indexOf(key)];
    const pressed = key === "Enter" && !target.closest("button, a") ? controls.main : step;
    if (pressed) {
      event.preventDefault();
      this.press(pressed);
    } else if (list && (key === "ArrowDown" || key === "ArrowUp")) {
      const rows = [...part("list").querySelectorAll("button")];
      event.preventDefault();
      rows[rows.findIndex((row) => row === target) + (key === "ArrowDown" ? 1 : -1)]?.focus();
    } else if (boards.length && !list && /^[a-h]$/i.test(key)) {
      this.boards[0].steer(this.boards[0].tabStop(), event);
    }
  }

  /** @param {Scenery} screen */
  show(screen) {
    const { boards, list, controls } = screen;
    const isNewScene = screen.scene !== this.screen?.scene;
    const focused = document.activeElement;
    this.screen = screen;
    const hasPreview = list?.has_preview && list.rows.every((row) => !row.options.length);
    part("scene").dataset.layout = list ? (hasPreview ? "preview" : "list") : ["text", "board", "pair"][boards.length];
    part("back").hidden = !controls.back;
    fill(part("title"), screen.title, (title) => [plainly(title)]);
    // A board that stays keeps the keyboard's focus.
    fill(part("boards"), boards.length, (count) => this.boards.slice(0, count).map((board) => board.figure));
    const animates = screen.animates && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    boards.forEach((picture, at) => this.boards[at].show(picture, isNewScene, animates && !list));
    if (isNewScene) this.boards.forEach((board) => board.point(undefined));
    if (fill(part("text"), screen.text, (text) => text.map(passage)) || isNewScene) part("words").scrollTop = 0;
    fill(part("prompt"), screen.prompt, spans);
    fill(part("options"), controls.options ?? [], (all) => all.map((option) => this.button("option", option)));
    const { tools = [] } = controls;
    const filters = list?.filters ?? [];
    fill(part("tools"), [tools, filters], () => [...tools.map((tool) => this.button("", tool)), ...filters.map((own) => this.choice(own, own[0].label))]);
    this.drawControls(controls);
    this.drawList(list, isNewScene);
    const hasNewField = this.drawField(screen);
    if (hasNewField && screen.field?.kind === "text") part("field").querySelector("input")?.select();
    else if (isNewScene) part("title").focus({ preventScroll: true });
    else if (focused && !focused.isConnected) this.refocus(focused.textContent);
  }

  /** @param {string | null} label That of the button which had the focus, and is gone. */
  refocus(label) {
    const same = [.../** @type {NodeListOf<HTMLElement>} */ (part("scene").querySelectorAll("button, select"))].find((own) => own.textContent === label);
    (same ?? part("main").querySelector("button") ?? part("title")).focus({ preventScroll: true });
  }

  /**
   * @param {string} className
   * @param {Button} given
   */
  button(className, given) {
    const made = button(className, className === "option" ? spans(given.label) : [plainly(given.label)], () => this.press(given));
    if (given.help?.length) made.title = plainly(given.help);
    if (typeof given.is_on === "boolean") made.setAttribute("aria-pressed", String(given.is_on));
    return made;
  }

  /**
   * @param {Button[]} options
   * @param {Words} name
   */
  choice(options, name) {
    const made = element("select", "", ...options.map((option) => new Option(plainly(option.label), "", false, Boolean(option.is_on))));
    made.setAttribute("aria-label", plainly(name));
    made.addEventListener("change", () => this.press(options[made.selectedIndex]));
    return made;
  }

  /** @param {Controls} controls */
  drawControls({ main, others, steps = [] }) {
    fill(part("steps"), steps, () =>
      steps.map((step, at) => {
        const made = button("step", [STEP_SIGNS[at]], () => this.press(step));
        made.setAttribute("aria-label", plainly(step.label));
        return made;
      }),
    );
    fill(part("others"), others, () => others.map((other) => this.button("", other)));
    fill(part("main"), main ?? null, () => (main ? [this.button("main", main)] : []));
  }

  /**
   * @param {Menu | null | undefined} list
   * @param {boolean} isNewScene
   */
  drawList(list, isNewScene) {
    const first = () => part("list").querySelector(".row")?.textContent;
    const before = first();
    const onward = (/** @type {Errand} */ errand, /** @type {string} */ label) => (errand ? [button("onward", [label], () => this.send(errand))] : []);
    fill(part("list"), list ?? null, () =>
      list ? [...onward(list.earlier, words.earlier_rows), ...list.rows.flatMap((row) => this.row(row)), ...onward(list.later, words.later_rows)] : [],
    );
    const chosen = part("list").querySelector("[aria-current=true]");
    if (isNewScene) part("list").scrollTop = 0;
    if (isNewScene || first() !== before) chosen?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {MenuRow} row
   * @returns {HTMLElement[]}
   */
  row({ heading, mark, text, about, is_chosen, is_inner, send, options }) {
    const head = !heading ? [] : [heading.length ? element("h2", "", plainly(heading)) : element("div", "gap")];
    if (options.length) return [...head, element("label", "row", element("span", "cell", plainly(text)), this.choice(options, text))];
    const sign = mark ? [element("span", `sign ${mark}`, ROW_SIGNS[mark] ?? "")] : [];
    sign[0]?.setAttribute("aria-hidden", "true");
    const cells = splitAt(text, "\t").map((cell) => element("span", "cell", plainly(cell)));
    if (about.length) cells[0].append(element("small", "", plainly(about)));
    const state = mark && words[mark] ? [element("span", "unseen", `, ${words[mark]}`)] : [];
    const made = button(is_inner ? "row inner" : "row", [...sign, ...cells, ...state], () => this.send(send));
    made.setAttribute("aria-current", String(is_chosen));
    return [...head, made];
  }

  /**
   * @param {Scenery} screen
   * @returns {boolean} Whether there is a new one.
   */
  drawField({ field, scene }) {
    const key = field && [scene, field.kind, field.kind === "text" && field.suggestion];
    return fill(part("field"), key ?? null, () => {
      if (!field) return [];
      const input = element("input", "");
      Object.assign(input, { type: field.kind, value: field.suggestion, placeholder: plainly(field.label), required: field.kind === "number" });
      input.setAttribute("aria-label", plainly(field.label));
      input.setAttribute("autocapitalize", "off");
      const form = element("form", "", input);
      if (field.kind === "search") input.addEventListener("input", () => this.send({ enter: input.value }));
      else form.append(element("button", "main", plainly(field.accept)));
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        this.send({ enter: input.value });
        if (field.kind === "number") input.value = "";
      });
      return [form];
    });
  }
}
