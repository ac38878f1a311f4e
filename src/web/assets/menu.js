/* global words, element, part, plainly, button */
/* exported Sheet */

const LARGEST_FILE = 32 << 20;

/**
 * @param {File} file
 * @returns {Promise<{name: string, content: string}>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The dialogue that holds the menu, the other actions, and what they open. */
class Sheet {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.dialog = /** @type {HTMLDialogElement} */ (part("sheet"));
    this.dialog.addEventListener("click", ({ target }) => target === this.dialog && this.dialog.close());
    part("close-sheet").addEventListener("click", () => this.dialog.close());
    part("open-menu").addEventListener("click", () => this.openMenu());
    part("open-actions").addEventListener("click", () => this.openActions());
    window.addEventListener("popstate", () => app.link.isRewinding || this.dialog.close());
  }

  /**
   * @param {string} title
   * @param {Node[]} content
   */
  open(title, ...content) {
    part("sheet-title").textContent = title;
    part("sheet-body").replaceChildren(...content);
    if (!this.dialog.open) this.dialog.showModal();
    /** @type {HTMLElement | null} */ (part("sheet-body").querySelector("textarea, button"))?.focus();
  }

  /** @param {Errand} errand */
  send(errand) {
    this.dialog.close();
    this.app.send(errand);
  }

  /**
   * @param {string} label
   * @param {() => void} onPress
   * @param {string} about
   */
  row(label, onPress, about = "") {
    return button("row", [element("span", "cell", label, element("small", "", about))], onPress);
  }

  openMenu() {
    const links = this.app.screen?.links ?? [];
    this.open(
      words.menu,
      this.row(words.home, () => this.send({ visit: ["home"] })),
      this.row(words.paste, () => this.openPaste()),
      this.row(words.open_file, () => this.chooseFile()),
      ...(links.length ? [this.row(words.share, () => this.openLinks(links))] : []),
      this.row(words.export_progress, () => this.send("export_progress")),
      this.row(words.export_puzzles, () => this.send("export_puzzles")),
      this.row(words.how_to_play, () => this.open(words.how_to_play, ...words.rules.split("\n").map((rule) => element("p", "", rule)))),
    );
  }

  openActions() {
    const { others = [], minor = [], overlays = [] } = this.app.screen?.controls ?? {};
    const chips = overlays.map((overlay) => {
      const chip = button("", [plainly(overlay.label)], () => this.send(overlay.send));
      chip.setAttribute("aria-pressed", String(overlay.is_on));
      return chip;
    });
    const rows = [...others, ...minor].map(({ label, help, send }) => this.row(plainly(label), () => this.send(send), plainly(help ?? [])));
    this.open(words.other_actions, ...rows, element("div", "chips", ...chips));
  }

  openPaste() {
    const text = Object.assign(element("textarea", ""), { rows: 6, spellcheck: false });
    this.open(words.paste, element("label", "", words.about_pasting, text), button("main", [words.open], () => this.send({ paste: text.value })));
  }

  chooseFile() {
    const input = Object.assign(element("input", ""), { type: "file", multiple: true });
    input.addEventListener("change", () => input.files?.length && this.openFiles([...input.files]));
    input.click();
  }

  /** @param {File[]} files */
  openFiles(files) {
    this.dialog.close();
    if (files.reduce((sum, file) => sum + file.size, 0) > LARGEST_FILE) return this.app.tell("notice", "bad", words.file_is_too_large);
    Promise.all(files.map(inBase64)).then(
      (read) => this.send({ files: read }),
      (error) => this.app.tell("notice", "bad", String(error?.message)),
    );
  }

  /** @param {TutorScreen["links"]} links */
  openLinks(links) {
    const fields = links.flatMap(({ label, address }) => {
      const field = Object.assign(element("input", ""), { readOnly: true, value: `${location.origin}${location.pathname}#${address}` });
      const copy = button("main", [words.copy], async () => {
        field.select();
        const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
        copy.textContent = isCopied ? words.copied : words.copy_by_hand;
      });
      return [element("label", "", plainly(label), field), copy];
    });
    this.open(words.share, ...fields, element("p", "quiet", this.app.link.host.aboutLinks));
  }
}
