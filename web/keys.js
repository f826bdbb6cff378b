// What the notebook needs of a real keyboard and of one on the screen.

"use strict";

// These keys are the notebook's. A clicker sends F5, which would otherwise reload the page.
addEventListener(
  "keydown",
  (event) => {
    const control = event.ctrlKey || event.metaKey;
    const isOurs = (control ? ["e", "f", "k", "o", "s"] : ["F1", "F5"]).includes(event.key);
    if (isOurs && document.body.matches(".started:not([data-only])")) {
      event.preventDefault();
    }
  },
  { capture: true },
);

const GAME_KEYS = /^(Arrow(Left|Right|Up|Down)|Key[WASD]|Space)$/;
/** The keys that have gone down for a game while one of the mirror's elements had the focus. */
const heldForGame = /** @type {Set<string>} */ (new Set());

// A game must know how long a key is down, and the mirror's button or slider must not use the key too.
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  addEventListener(
    type,
    (event) => {
      const isInMirror = event.target instanceof Element && event.target.matches("#mirror :not([type=text], textarea)");
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
      const isDown = type === "keydown";
      if (isDown && isInMirror && isPlain && "game" in document.body.dataset && GAME_KEYS.test(event.code)) {
        heldForGame.add(event.code);
      } else if (isDown || !heldForGame.delete(event.code)) {
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      const detail = `hold ${isDown ? "down" : "up"} ${event.code.replace(/^Key/, "")}`;
      document.dispatchEvent(new CustomEvent("vecbook-request", { detail }));
    },
    { capture: true },
  );
}

/**
 * Safari allows a copy or a file chooser only during the key or the click that asks for it. eframe runs a frame at once
 * for a mouse's button but not for a key, so this presses the fifth button, which the notebook has no other use for.
 */
function runFrameNow() {
  document.getElementById("notebook")?.dispatchEvent(new PointerEvent("pointerdown", { button: 4 }));
}

// These listeners are added after eframe's and the mirror's, which have passed the key or the click on by then.
document.addEventListener("vecbook-started", () => {
  for (const element of document.querySelectorAll("#notebook, #notebook + input, #mirror")) {
    element.addEventListener("keydown", (event) => {
      const { ctrlKey, metaKey, key } = /** @type {KeyboardEvent} */ (event);
      if ((ctrlKey || metaKey) && ["k", "o"].includes(key)) {
        runFrameNow();
      }
    });
  }
  document.getElementById("mirror")?.addEventListener("click", runFrameNow);
});

// The browser keeps the Escape that ends full screen to itself, but it should end presenting too.
// If the notebook has ended full screen itself, an Escape would close whatever it has gone back to.
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement && "presenting" in document.body.dataset) {
    document.dispatchEvent(new CustomEvent("vecbook-request", { detail: "key plain Escape" }));
  }
});

// Safari lays its keyboard over the page and does not make the page smaller, so the notebook fits itself to what is left.
for (const type of ["resize", "scroll"]) {
  visualViewport?.addEventListener(type, () => {
    const { height, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
    const isCovered = Math.abs(scale - 1) < 0.01 && height < document.documentElement.clientHeight - 1;
    const style = /** @type {HTMLElement} */ (document.getElementById("live")).style;
    style.height = isCovered ? `${height}px` : "";
    style.top = isCovered ? `${offsetTop}px` : "";
  });
}
