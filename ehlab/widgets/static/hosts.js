// The two places where a stepper or a panel lives: an anywidget view, and a static page.
import { html } from "./dom.js";
import { copyFileOnClick } from "./files.js";
import { Panel } from "./panel.js";
import { inflate, unpack } from "./scene.js";
import { DEFAULT_TRAITS, Stepper } from "./stepper.js";

const KERNEL_POLL_MS = 700;

function mount(host, scene, traits, publish = (_traits) => {}) {
  const stepper = new Stepper(scene, traits, publish);
  host.replaceChildren(stepper.element);
  stepper.render();
  return stepper;
}

// Each of the two returns a function that stops it.
async function mountLiveStepper(host, model) {
  const names = Object.keys(DEFAULT_TRAITS);
  const readTraits = () => Object.fromEntries(names.map((name) => [name, model.get(name)]));
  let publishing = false;
  // A step never waits for the kernel. It is saved at once, since the model knows the late echo of an
  // earlier step for what it is only if it has every later one too.
  const publish = (traits) => {
    publishing = true;
    for (const [name, value] of Object.entries(traits)) model.set(name, value);
    publishing = false;
    model.save_changes();
  };
  let packed, stepper;
  const follow = async () => {
    if (publishing) return;
    if (packed === model.get("_packed")) return stepper?.receive(readTraits());
    packed = model.get("_packed"); // `show_walk` may add to the scene
    stepper = stepper?.dispose();
    stepper = mount(host, await unpack(packed), readTraits(), publish);
  };
  await follow();
  const events = ["_packed", ...names].map((name) => `change:${name}`);
  for (const event of events) model.on(event, follow);
  return () => {
    for (const event of events) model.off(event, follow);
    stepper?.dispose();
  };
}

async function mountLivePanel(host, model) {
  const manager = model.widget_manager;
  const mountStepper = async (element, key) => mountLiveStepper(element, await manager.get_model(key));
  host.addEventListener("click", copyFileOnClick);
  const panel = new Panel(mountStepper, (message, buffers) => model.send(message, undefined, buffers));
  // Inflating takes time, so updates wait their turn, and an answer waits for its views.
  let [shown, updating] = [null, Promise.resolve()];
  const follow = () => {
    const [packed, ticket] = [model.get("_views"), model.get("_answered")];
    return (updating = updating.then(async () => {
      if (packed !== shown) panel.update(await inflate((shown = packed)));
      panel.answered(ticket);
    }).catch(console.error));
  };
  model.on("change:_views", follow);
  model.on("change:_answered", follow);
  model.on("change:_progress", () => panel.setProgress(model.get("_progress")));
  host.replaceChildren(panel.element);
  await follow();

  // A restart clears `comm_live`, but a kernel that dies or is shut down only loses its comms.
  const key = model.get("_key");
  const own = await manager.get_model(key);
  const check = () => {
    const hasComm = "kernel" in manager ? manager.kernel?.hasComm(key) && manager.kernel.status !== "dead" : true;
    const isLive = Boolean(hasComm) && own.comm_live !== false;
    if (isLive !== panel.isLive) panel.setLive(isLive);
  };
  const poll = setInterval(check, KERNEL_POLL_MS);
  check();
  return () => {
    clearInterval(poll);
    panel.dispose();
  };
}

function render({ model, el }) {
  const host = html("div", { class: "eh-host" });
  // While this view is in the page, its saved copy is not needed. See _widget.py.
  const copy = `.eh-saved-${model.get("_key")}`;
  const hideCopy = html("style", {}, `${copy}, .jp-OutputArea-child:has(> * > ${copy}) { display: none !important }`);
  el.classList.add("eh-widget");
  el.replaceChildren(hideCopy, host);
  return (model.get("_packed") ? mountLiveStepper : mountLivePanel)(host, model);
}

// A static page starts each stepper as it comes near the window, so that a long report opens fast.
// A browser does not wait for a page that it prints, so all scenes are unpacked ahead of time.
class StaticPage {
  #waiting = new Map();
  #watcher = new IntersectionObserver(
    (entries) => entries.forEach(({ target, isIntersecting }) => isIntersecting && this.#start(target)),
    { rootMargin: "1000px" },
  );

  constructor() {
    window.addEventListener("beforeprint", () => this.#startAll((stepper) => stepper.setPrinting(true)));
    matchMedia("print").addEventListener("change", ({ matches }) => matches && this.#startAll());
  }

  async addStepper(host, { scene, traits }) {
    this.#waiting.set(host, [await unpack(scene), JSON.parse(traits)]);
    if (window.frameElement) this.#start(host);
    else this.#watcher.observe(host);
  }

  async addPanel(host) {
    const templates = new Map([...host.children].map((each) => [each.dataset.key, each.content.firstChild]));
    const adding = [];
    const panel = new Panel((element, key) => void adding.push(this.addStepper(element, templates.get(key).dataset)));
    panel.setLive(false);
    panel.update(await inflate(host.dataset.views));
    host.replaceChildren(panel.element);
    await Promise.all(adding);
  }

  #start(host) {
    if (!this.#waiting.has(host)) return null;
    const stepper = mount(host, ...this.#waiting.get(host));
    this.#waiting.delete(host);
    this.#watcher.unobserve(host);
    return stepper;
  }

  #startAll(prepare = (_stepper) => {}) {
    for (const host of this.#waiting.keys()) prepare(this.#start(host));
  }
}

// A frame with an open document holds back the page's load event, which tools wait for to print.
async function delayLoadUntil(promise) {
  const frame = document.body.appendChild(html("iframe", { hidden: true }));
  frame.contentDocument.open();
  await Promise.allSettled([promise]);
  frame.contentDocument.close();
  frame.remove();
}

export function mountAll() {
  const page = new StaticPage();
  document.addEventListener("click", copyFileOnClick);
  const add = (host) => (host.dataset.views ? page.addPanel(host) : page.addStepper(host, host.dataset));
  const addAll = () => Promise.all([...document.querySelectorAll(".eh-host:is([data-scene], [data-views])")].map(add));
  const frame = /** @type {HTMLIFrameElement} */ (window.frameElement);
  if (!frame) return delayLoadUntil(addAll());
  // A saved copy is hidden for as long as its widget is live, and then it need not start at all.
  let isStarted = false;
  new ResizeObserver(() => {
    if (!frame.offsetWidth) return;
    if (isStarted) frame.style.height = `${document.body.offsetHeight + 2}px`;
    else addAll();
    isStarted = true;
  }).observe(document.body);
}

export default { render };
