// Loads the notebook behind a progress bar, and says plainly why when it cannot run.

// It is not a module, because a browser runs no module in a page that is opened from the disk.
"use strict";

// web/build fills these in. A release's program has names of its own, so no cache can mix two releases.
const PROGRAM = "vecbook-@RELEASE@";
const BYTES = Number("@BYTES@");

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("bar"));
const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("notebook"));

const NO_WEBGL =
  "Vecbook draws with WebGL, which is turned off or missing in this browser. " +
  "Turn on graphics acceleration in the browser's settings, or try another browser.";

/** @param {string} words */
function explain(words) {
  message.textContent = words;
  bar.hidden = true;
  cover.hidden = false;
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch(`${PROGRAM}_bg.wasm`);
  if (!response.ok || !response.body) {
    throw new Error(`the server answered ${response.status}`);
  }
  let received = 0;
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      received += chunk.length;
      bar.value = received / BYTES;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  if (location.protocol === "file:") {
    return explain(
      "Vecbook cannot run from a file on this computer, because the browser will not load its program from there. " +
        "Copy this folder to a web host, or run “python3 -m http.server” in it and open the address that it prints.",
    );
  } else if (!["webgl2", "webgl"].some((kind) => document.createElement("canvas").getContext(kind))) {
    return explain(NO_WEBGL);
  } else if (typeof WebAssembly !== "object") {
    return explain("Vecbook needs WebAssembly, which is turned off or missing in this browser.");
  }
  const [program, bytes] = await Promise.all([import(`./${PROGRAM}.js`), download()]);
  await program.default({ module_or_path: bytes });
  // It is there only on a secure page. Without it, all works but being offline.
  navigator.serviceWorker?.register("worker.js", { updateViaCache: "none" }).catch(console.warn);
}

document.addEventListener("vecbook-started", () => {
  cover.hidden = true;
  canvas.focus();
});
document.addEventListener("vecbook-failed", () => explain(NO_WEBGL));
canvas.addEventListener("webglcontextlost", () =>
  explain("The browser has stopped drawing this page. Reload it: your progress and your text are kept."),
);
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    explain("Vecbook has stopped, which is its own fault. Reload the page: your progress and your text are kept.");
  }
});

// These keys are the notebook's. A clicker sends F5, which would otherwise reload the page.
addEventListener(
  "keydown",
  (event) => {
    const control = event.ctrlKey || event.metaKey;
    if ((control ? ["e", "k"] : ["F1", "F5"]).includes(event.key)) {
      event.preventDefault();
    }
  },
  { capture: true },
);

// The browser keeps the Escape that ends full screen to itself, but it should end presenting too.
document.addEventListener("fullscreenchange", () => {
  for (const type of document.fullscreenElement ? [] : ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape", bubbles: true }));
  }
});

start().catch((/** @type {Error} */ error) =>
  explain(`Vecbook could not be loaded (${error.message}). Check the connection, and reload the page.`),
);
