// Loads the notebook while the plain page is being read, starts it in that page's place, and says why when it cannot.
// `src/export/html/shell.rs` writes the elements that are named here.

// It is not a module, because a browser runs no module in a page that is opened from the disk.
"use strict";

// web/build fills these in. A release's program has names of its own, so no cache can mix two releases.
const PROGRAM = "vecbook-@RELEASE@";
const BYTES = Number("@BYTES@");

const plain = /** @type {HTMLElement} */ (document.getElementById("plain"));
const live = /** @type {HTMLElement} */ (document.getElementById("live"));
const statusStrip = /** @type {HTMLElement} */ (document.getElementById("status"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("bar"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("notebook"));
const thisScript = /** @type {HTMLScriptElement} */ (document.currentScript);
/** A file of its own holds the program in this element. */
const packedProgram = document.getElementById("program");
const settings = document.body.dataset;

const NO_WEBGL =
  "The figures cannot be dragged here, because WebGL is turned off or missing in this browser. " +
  "Turn on graphics acceleration in the browser's settings, or try another browser.";

/** @param {string} words */
function explain(words) {
  message.textContent = words;
  bar.hidden = true;
  statusStrip.hidden = false;
  document.body.classList.remove("started");
}

/** Tells the program, through the body's attributes, how this page is being shown. */
function readSettings() {
  if (window.top !== window) {
    settings.framed = "";
    document.documentElement.classList.add("framed");
  }
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    settings.reducedMotion = "";
  }
  const only = new URLSearchParams(location.search).get("only");
  if (only && ["figure", "step", "lesson"].includes(only) && !packedProgram) {
    settings.only = only;
    settings.link = location.hash;
  }
}

/**
 * A link opens on some other step than this page's. If that step has a plain page, it is shown meanwhile.
 * @returns {Promise<void>}
 */
async function showLinkedStep() {
  plain.querySelectorAll("article, nav").forEach((part) => part.remove());
  const name = /^#v1\/([a-z0-9-]+)\//.exec(location.hash)?.[1];
  const response = name ? await fetch(`${name}.html`).catch(() => null) : null;
  if (response?.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    plain.append(...page.querySelectorAll(settings.only === "figure" ? "section:first-of-type > img" : "article"));
  }
}

/** Has the notebook open on the stage that is being read. The front page, left as it came, opens as an empty start does. */
function openOnStageInSight() {
  const stages = [...plain.querySelectorAll("section")].filter((stage) => !stage.closest("details:not([open])"));
  const inSight = stages.find((stage) => stage.getBoundingClientRect().bottom > innerHeight / 3) ?? stages.at(-1);
  const isFrontPage = /\/(index\.html)?$/.test(location.pathname);
  if (!isFrontPage || (!location.hash && inSight !== stages[0])) {
    history.replaceState(null, "", `./${location.search}${location.hash || (inSight?.dataset.link ?? "")}`);
  }
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function get(name) {
  const response = await fetch(name);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  return response;
}

/** @returns {Promise<ArrayBuffer>} */
async function downloadProgram() {
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      received += chunk.length;
      bar.value = received / BYTES;
      output.enqueue(chunk);
    },
  });
  return new Response((await get(`${PROGRAM}_bg.wasm`)).body?.pipeThrough(counter)).arrayBuffer();
}

/**
 * Runs the program's script. It gives the text of that and of this one, which an exported page must hold.
 * @returns {Promise<string>}
 */
async function loadScript() {
  const script = Object.assign(document.createElement("script"), { src: `${PROGRAM}.js` });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("its script did not arrive"));
    document.head.append(script);
  });
  const texts = [script.src, thisScript.src].map(async (name) => (await get(name)).text());
  return (await Promise.all(texts)).join("");
}

/**
 * @param {HTMLElement} element
 * @returns {Promise<ArrayBuffer>}
 */
function unpackProgram(element) {
  const letters = atob(element.textContent ?? "");
  const bytes = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  readSettings();
  if (!packedProgram && location.protocol === "file:") {
    return explain(
      "The figures cannot be dragged here, because the browser will not load the program from a folder on this computer. " +
        "Copy the folder to a web host, or use a lesson that was saved as a web page of its own.",
    );
  }
  statusStrip.hidden = false;
  if (!packedProgram && location.hash) {
    await showLinkedStep();
  }
  // The first figure has the network to itself. If it does not come, the program is still wanted.
  await plain.querySelector("img")?.decode().catch(console.warn);
  if (!["webgl2", "webgl"].some((kind) => document.createElement("canvas").getContext(kind))) {
    return explain(NO_WEBGL);
  } else if (typeof WebAssembly !== "object") {
    return explain("The figures cannot be dragged here, because WebAssembly is turned off or missing in this browser.");
  }

  let program;
  if (packedProgram) {
    program = await unpackProgram(packedProgram);
  } else {
    let script;
    [script, program] = await Promise.all([loadScript(), downloadProgram()]);
    Object.assign(window, { vecbookScript: script, vecbookProgram: program });
    openOnStageInSight();
    // It is there only on a secure page. Without it, all works but being offline.
    if (!("framed" in settings)) {
      const registered = navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" });
      // WebKit does not look for a new release at once unless it is asked to.
      registered?.then((registration) => registration.update()).catch(console.warn);
    }
  }
  await wasm_bindgen({ module_or_path: program });
}

// Until now the notebook was inert, so that it could not take the keyboard from a page that it is embedded in.
document.addEventListener("vecbook-started", () => {
  document.body.classList.add("started");
  live.inert = false;
  if (!("framed" in settings)) {
    canvas.focus();
  }
});
document.addEventListener("vecbook-failed", () => explain(NO_WEBGL));
canvas.addEventListener("webglcontextlost", () =>
  explain("The browser has stopped drawing this page. Reload it: your progress and your text are kept."),
);
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    const advice = "Reload the page: your progress and your text are kept.";
    explain(`Vecbook has stopped, which is its own fault (${event.error.message}). ${advice}`);
  }
});

start().catch((/** @type {Error} */ error) =>
  explain(`Vecbook could not be loaded (${error.message}). Check the connection, and reload the page.`),
);
