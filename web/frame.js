// Inside another page, the wheel and a swipe scroll that page unless the notebook has a use for them.

"use strict";

/**
 * The mirror's elements of some kind that lie under a point.
 * @param {string} selector
 * @param {{clientX: number, clientY: number}} point
 * @returns {HTMLElement[]}
 */
function partsAt(selector, { clientX, clientY }) {
  const parts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`#mirror :is(${selector})`)]);
  return parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  });
}

/**
 * Whether the text under a point can be scrolled any further that way.
 * @param {{clientX: number, clientY: number}} point
 * @param {boolean} isDownwards
 * @returns {boolean}
 */
function canScroll(point, isDownwards) {
  return partsAt("[data-scroll]", point).some((part) => {
    const [scrolled, most] = (part.dataset.scroll ?? "").split(",").map(Number);
    return isDownwards ? scrolled < most : scrolled > 0;
  });
}

/**
 * The notebook either has an event to itself, or does not see it.
 * @param {Event} event
 * @param {boolean} isTheNotebooks
 */
function share(event, isTheNotebooks) {
  if (!isTheNotebooks) {
    event.stopPropagation();
  } else if (event.cancelable) {
    event.preventDefault();
  }
}

function shareScrolling() {
  const options = { capture: true, passive: false };
  /** Where the finger came down, and once that is plain, whether its swipe is the notebook's. */
  let swipe = /** @type {{start: Touch, isTheNotebooks?: boolean} | undefined} */ (undefined);

  addEventListener("wheel", (event) => share(event, event.ctrlKey || canScroll(event, event.deltaY > 0)), options);
  addEventListener(
    "touchstart",
    (event) => {
      const start = event.touches[0];
      const holdsSomething = event.touches.length > 1 || partsAt("[data-kind=handle]", start).length > 0;
      swipe = { start, isTheNotebooks: holdsSomething || undefined };
    },
    options,
  );
  addEventListener(
    "touchmove",
    (event) => {
      if (swipe) {
        const across = event.touches[0].clientX - swipe.start.clientX;
        const down = event.touches[0].clientY - swipe.start.clientY;
        swipe.isTheNotebooks ??= Math.abs(across) > Math.abs(down) || canScroll(swipe.start, down < 0);
        share(event, swipe.isTheNotebooks);
      }
    },
    options,
  );
  // The browser would follow a tap with a mouse's events, and those would shut the on-screen keyboard.
  addEventListener("touchend", (event) => share(event, true), options);
}

if (window.top !== window) {
  document.addEventListener("vecbook-started", shareScrolling);
}
