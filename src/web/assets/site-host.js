/* global words, button, App */

/** The tutor runs in a worker, and the site is kept for when there is no connection. */
function startOnTheSite() {
  const worker = new Worker("worker.js");
  /** @type {(answer: {screen?: string, isKept?: boolean, hasStored?: boolean}) => void} */
  let onAnswer = () => {};
  let isBroken = false;
  let wasKept = true;
  let hasAskedToPersist = false;
  let bell = "";
  // Once the worker has every file, the browser's own cache has them too, so none is fetched twice.
  worker.onmessage = ({ data }) => (data === "loaded" ? keepOffline().catch(() => {}) : onAnswer(data));
  worker.onerror = () => {
    isBroken = true;
    onAnswer({});
  };

  /** A busy worker hears no message. But it can see that an address which it was given is gone. */
  function hurry() {
    URL.revokeObjectURL(bell);
  }

  /** @param {Errand} errand */
  async function ask(errand) {
    bell = URL.createObjectURL(new Blob(["."]));
    worker.postMessage({ errand, bell, isCached: Boolean(navigator.serviceWorker?.controller) });
    /** @type {Parameters<typeof onAnswer>[0]} */
    const { screen, isKept = true, hasStored } = isBroken ? {} : await new Promise((resolve) => (onAnswer = resolve));
    hurry();
    // WebAssembly's vectors came to Safari at the same time as this.
    if (!screen) throw new Error("DecompressionStream" in window ? "tutor_has_stopped" : "browser_is_too_old");
    if (wasKept && !isKept) app.tell("storage", "bad", words.progress_not_kept);
    if (isKept) app.dismiss("storage");
    wasKept = isKept;
    if (hasStored && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    return JSON.parse(screen);
  }

  /** A new version waits until the player takes it, or until every tab is closed. */
  async function keepOffline() {
    const { serviceWorker } = navigator;
    let hasAVersion = Boolean(serviceWorker.controller);
    const registration = await serviceWorker.register("offline.js");
    const offerUpdate = () => {
      const { waiting } = registration;
      if (waiting && serviceWorker.controller) app.tell("version", "accent", words.new_version, button("main", [words.update], () => waiting.postMessage("update")));
    };
    const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
    registration.addEventListener("updatefound", watch);
    watch();
    offerUpdate();
    // Every tab goes on with the new version, at its own address.
    serviceWorker.addEventListener("controllerchange", () => (hasAVersion ? location.reload() : (hasAVersion = true)));
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  const app = new App({ ask, hurry, pace: 0, aboutLinks: words.about_links });
}

startOnTheSite();
