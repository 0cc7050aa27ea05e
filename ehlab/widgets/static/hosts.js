// The two places where a stepper lives: an anywidget view, and a static page.
import { unpack } from "./scene.js";
import { DEFAULT_TRAITS, Stepper } from "./stepper.js";

const PUBLISH_DELAY_MS = 80;

async function mount(host, packed, readTraits, publish) {
  const scene = await unpack(packed);
  const stepper = new Stepper(scene, readTraits(), publish);
  host.replaceChildren(stepper.element);
  stepper.render();
  return stepper;
}

async function render({ model, el }) {
  const names = Object.keys(DEFAULT_TRAITS);
  const readTraits = () => Object.fromEntries(names.map((name) => [name, model.get(name)]));
  let timer;
  let publishing = false;
  // The kernel hears once the user pauses; a step never waits for it.
  const publish = (traits) => {
    publishing = true;
    for (const [name, value] of Object.entries(traits)) model.set(name, value);
    publishing = false;
    clearTimeout(timer);
    timer = setTimeout(() => model.save_changes(), PUBLISH_DELAY_MS);
  };
  el.classList.add("eh-host");
  const stepper = await mount(el, model.get("_packed"), readTraits, publish);
  for (const name of names) {
    model.on(`change:${name}`, () => publishing || stepper.receive(readTraits()));
  }
  return () => stepper.dispose();
}

// Starts each placeholder of a static page as it comes near the window, so a long report opens fast.
export function mountAll() {
  const start = (host) => {
    const { scene, traits } = host.dataset;
    return mount(host, scene, () => JSON.parse(traits), () => {});
  };
  const hosts = document.querySelectorAll(".eh-host[data-scene]");
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        start(target);
      }
    },
    { rootMargin: "1000px" },
  );
  const frame = window.frameElement;
  hosts.forEach((host) => (frame ? start(host) : watcher.observe(host)));
  if (frame) {
    const fit = () => (frame.style.height = `${document.body.offsetHeight + 2}px`);
    new ResizeObserver(fit).observe(document.body);
  }
}

export default { render };
