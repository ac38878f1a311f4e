/* global words, element, part, plainly, button, offerFile, Stage, Figures, Sheet, TutorLink */
/* exported App */

/** The whole tutor, on whichever host runs it. */
class App {
  /** @param {Host} host */
  constructor(host) {
    /** @type {TutorScreen | undefined} */
    this.screen = undefined;
    /** @type {Map<string, HTMLElement>} By what each is about. */
    this.banners = new Map();
    this.stage = new Stage((errand) => this.send(errand));
    this.figures = new Figures(this.stage);
    this.sheet = new Sheet(this);
    this.link = new TutorLink(host, (screen) => this.show(screen), (label) => this.fail(label));

    document.addEventListener("paste", ({ target, clipboardData }) => {
      if (!clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
      if (clipboardData.files.length) this.sheet.openFiles([...clipboardData.files]);
      else this.sheet.send({ paste: clipboardData.getData("text") });
    });
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.sheet.openFiles([...event.dataTransfer.files]);
    });
    this.link.visit();
  }

  /** @param {Errand} errand */
  send(errand) {
    this.dismiss("notice");
    this.link.send(errand);
  }

  /** @param {TutorScreen} screen */
  show(screen) {
    const { others, minor = [], overlays = [] } = screen.controls;
    this.screen = screen;
    this.dismiss("failure");
    document.title = `${plainly(screen.title)} · outflank`;
    document.body.dataset.theme = screen.theme;
    part("open-actions").hidden = others.length + minor.length + overlays.length === 0;
    this.figures.show(screen);
    this.stage.show(screen);
    if (screen.notice) this.tell("notice", screen.notice.tone, plainly(screen.notice.text));
    if (screen.download) offerFile(screen.download.name, screen.download.text);
  }

  /** @param {string} label */
  fail(label) {
    this.tell("failure", "bad", words[label] ?? words.tutor_has_stopped, button("", [words.try_again], () => location.reload()));
  }

  /**
   * @param {string} subject A banner takes the place of the last on its subject.
   * @param {string} tone
   * @param {string} text
   * @param {HTMLButtonElement} [action]
   */
  tell(subject, tone, text, action) {
    this.dismiss(subject);
    const banner = element("p", tone, text, action ?? button("", [words.close], () => this.dismiss(subject)));
    this.banners.set(subject, banner);
    part("banners").append(banner);
  }

  /** @param {string} subject */
  dismiss(subject) {
    this.banners.get(subject)?.remove();
  }
}
