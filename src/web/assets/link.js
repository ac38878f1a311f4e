/* global part */
/* exported TutorLink */

const CLOCK_MILLISECONDS = 250;

/**
 * Gives a host one request at a time, and keeps the browser's history in step with the tutor:
 * an entry for each activity that is open, with the addresses that lead to it.
 */
class TutorLink {
  /**
   * @param {Host} host
   * @param {(screen: TutorScreen) => void} show
   * @param {(label: string) => void} fail
   */
  constructor(host, show, fail) {
    this.host = host;
    this.show = show;
    this.fail = fail;
    /** @type {Errand[]} */
    this.queue = [];
    this.isAsking = false;
    this.timer = 0;
    /** @type {string[]} The tutor's, which the history follows. */
    this.trail = [];
    /** Whether the history is going back because the tutor has. */
    this.isRewinding = false;
    window.addEventListener("popstate", () => {
      if (!this.isRewinding) return this.visit();
      this.isRewinding = false;
      this.follow();
    });
  }

  /** Goes to where the history is. An address that was typed or sent opens from home. */
  visit() {
    const address = location.hash.slice(1);
    if (!history.state?.trail) {
      this.write("replaceState", ["home"]);
      if (address && address !== "home") this.write("pushState", ["home", address]);
    }
    this.send({ visit: history.state?.trail ?? ["home"] });
  }

  /** @param {Errand} errand */
  send(errand) {
    part("app").classList.add("busy");
    this.queue.push(errand);
    if (this.isAsking) this.host.hurry();
    else this.ask();
  }

  async ask() {
    window.clearTimeout(this.timer);
    this.isAsking = true;
    const errand = this.queue.shift() ?? "refresh";
    const screen = await this.host.ask(errand).catch((/** @type {Error} */ error) => error);
    this.isAsking = false;
    if (screen instanceof Error) {
      part("app").classList.remove("busy");
      this.queue = [];
      return screen.message === "gone" ? this.visit() : this.fail(screen.message);
    }
    // The host starts on the next request while this screen is drawn.
    if (this.queue.length) this.ask();
    this.show(screen);
    if (this.isAsking) return;
    part("app").classList.toggle("busy", screen.is_busy);
    this.trail = screen.trail;
    this.follow();
    if (screen.has_work || screen.clock) {
      this.timer = window.setTimeout(() => this.ask(), screen.has_work ? this.host.pace : CLOCK_MILLISECONDS);
    }
  }

  follow() {
    const { trail } = this;
    /** @type {string[]} */
    const written = history.state?.trail ?? [];
    if (this.isRewinding || written.join() === trail.join()) return;
    // The first entry that differs is written over, and those after it have to go.
    const differs = trail.findIndex((address, at) => address !== written[at]);
    const kept = differs < 0 ? trail.length : differs + 1;
    if (written.length > kept) {
      this.isRewinding = true;
      return history.go(kept - written.length);
    }
    const depth = Math.max(written.length, 1);
    this.write("replaceState", trail.slice(0, depth));
    for (let length = depth + 1; length <= trail.length; length++) this.write("pushState", trail.slice(0, length));
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string[]} trail
   */
  write(how, trail) {
    const address = trail.slice(1).filter(Boolean).pop();
    try {
      history[how]({ trail }, "", location.pathname + (address ? `#${address}` : ""));
    } catch {
      // Safari refuses more than a hundred changes in ten seconds. The next screen makes up for it.
    }
  }
}
