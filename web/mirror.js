// Keeps a real, unseen element over each part of the canvas, for a screen reader and for the keyboard.
// `src/app/mirror/` sends the parts, and takes what is done to them as requests.

"use strict";

const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/** The tag of each kind of part, and the attributes that it always has. */
const ELEMENTS = /** @type {Record<string, [string, Record<string, string>]>} */ ({
  heading: ["h1", {}],
  text: ["p", {}],
  button: ["button", {}],
  checkbox: ["button", { role: "checkbox" }],
  handle: ["div", { role: "slider", tabindex: "0", "aria-valuenow": "0" }],
  slider: ["input", { type: "range" }],
  field: ["input", { type: "text", autocomplete: "off", autocapitalize: "off" }],
  editor: ["textarea", {}],
  image: ["div", { role: "img" }],
  scroller: ["div", {}],
  region: ["section", {}],
  dialog: ["div", { role: "dialog" }],
});
const CONTROLS = ":is(button, input, textarea, [tabindex]):not(:disabled)";
/** For this many milliseconds after a key, a field holds newer text than the notebook has. */
const TYPING_TIME = 400;

/** Each part's element by the part's id, with the part as it was last sent. */
let shown = /** @type {Map<string, {element: HTMLElement, part: Part}>} */ (new Map());
let focusedId = "";
let typedAt = -Infinity;
/** The control that had the keyboard before a dialog or a menu took it. */
let openerId = "";

/** @param {...string} words */
function request(...words) {
  document.dispatchEvent(new CustomEvent("vecbook-request", { detail: words.join(" ") }));
}

/**
 * Sets an attribute, or with no value, removes it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined || value === null) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/**
 * @param {Part} part
 * @returns {HTMLElement}
 */
function elementFor(part) {
  const known = shown.get(part.id);
  if (known?.part.kind === part.kind) {
    return known.element;
  }
  const [tag, attributes] = ELEMENTS[part.kind];
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  Object.assign(element.dataset, { id: part.id, kind: part.kind });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 */
function describe(element, part) {
  const { kind, name, value, description, range } = part;
  if (["heading", "text", "button", "checkbox"].includes(kind)) {
    const words = name ?? value ?? "";
    if (element.textContent !== words) {
      element.textContent = words;
    }
  } else {
    setAttribute(element, "aria-label", kind === "image" ? [name, description].filter(Boolean).join(". ") : name);
  }
  setAttribute(element, kind === "checkbox" ? "aria-checked" : "aria-pressed", part.isOn);
  setAttribute(element, "disabled", element.matches("button, input") && part.isDisabled ? "" : null);
  setAttribute(element, "data-scroll", part.scroll?.join());
  if (kind === "button") {
    setAttribute(element, "tabindex", part.takesTab ? null : -1);
    setAttribute(element, "aria-description", description);
  } else if (kind === "handle") {
    setAttribute(element, "aria-valuetext", value);
  } else if (element instanceof HTMLInputElement && range) {
    ["min", "max", "step"].forEach((limit, index) => setAttribute(element, limit, range[index + 1]));
    element.value = String(range[0]);
  } else if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    setAttribute(element, "placeholder", description);
    const isBeingTypedIn = element === document.activeElement && performance.now() < typedAt + TYPING_TIME;
    if (!isBeingTypedIn && element.value !== (value ?? "")) {
      element.value = value ?? "";
    }
  }
}

/**
 * The main parts of the window are read from the top left, whatever order they were drawn in.
 * @param {Part[]} parts
 * @returns {Part[]}
 */
function inReadingOrder(parts) {
  const [regions, others] = [true, false].map((wanted) => parts.filter((part) => (part.kind === "region") === wanted));
  const place = (/** @type {Part} */ { box }) => (box ? box[1] * 10_000 + box[0] : 0);
  return [...regions.sort((a, b) => place(a) - place(b)), ...others];
}

/**
 * Makes the children of `parent`, whose corner is at `origin`, the elements of these parts.
 * @param {HTMLElement} parent
 * @param {Part[]} parts
 * @param {number[]} origin
 * @param {{pixels: number, next: typeof shown, news: string[]}} update
 */
function showParts(parent, parts, origin, update) {
  const elements = inReadingOrder(parts).map((part) => {
    const element = elementFor(part);
    describe(element, part);
    const [left, top, width, height] = part.box ?? [...origin, 0, 0];
    const sides = [left - origin[0], top - origin[1], width, height].map((side) => `${side * update.pixels}px`);
    [element.style.left, element.style.top, element.style.width, element.style.height] = sides;
    if (part.isLive && shown.get(part.id)?.part.value !== part.value) {
      update.news.push(part.value ?? "");
    }
    update.next.set(part.id, { element, part });
    if (["region", "dialog"].includes(part.kind)) {
      showParts(element, part.children ?? [], [left, top], update);
    }
    return element;
  });
  // An element that is moved loses the keyboard, so those that stay are left where they are.
  [...parent.children].filter((old) => !elements.includes(/** @type {HTMLElement} */ (old))).forEach((old) => old.remove());
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) {
      parent.insertBefore(element, parent.children[index] ?? null);
    }
  });
}

/**
 * Keeps the keyboard on something sensible after a change: in a dialog that has opened, or back where it came from.
 * @param {HTMLElement} before
 * @param {boolean} hadDialog
 * @param {HTMLElement | undefined} chosen The element that the notebook has just given the keyboard to.
 */
function keepFocus(before, hadDialog, chosen) {
  const dialog = mirror.querySelector("[role=dialog]");
  let target = chosen ?? (before.matches(CONTROLS) && before.isConnected ? before : undefined);
  if (dialog && !dialog.contains(target ?? null)) {
    openerId = hadDialog ? openerId : (before.dataset.id ?? "");
    target = /** @type {HTMLElement | null} */ (dialog.querySelector(CONTROLS)) ?? target;
  } else if (hadDialog && !dialog && !target) {
    target = shown.get(openerId)?.element;
  }
  // With the control gone, reading goes on from the page's heading.
  target ??= mirror.querySelector("h1") ?? undefined;
  if (target?.matches("h1")) {
    target.tabIndex = -1;
  }
  (target ?? document.getElementById("notebook"))?.focus({ preventScroll: true });
}

/** @param {Tree} tree */
function showTree(tree) {
  const before = /** @type {HTMLElement} */ (document.activeElement);
  const [hadFocus, hadDialog] = [mirror.contains(before), mirror.querySelector("[role=dialog]") !== null];
  const update = { pixels: tree.scale / devicePixelRatio, next: new Map(), news: [] };
  const isFirst = shown.size === 0;
  showParts(mirror, tree.children, [0, 0], update);
  shown = update.next;
  mirror.lang = announcements.lang = tree.language;
  if (update.news.length > 0 && !isFirst) {
    announcements.textContent = update.news.join(". ");
  }
  const focused = shown.get(tree.focus);
  if (hadFocus) {
    keepFocus(before, hadDialog, tree.focus === focusedId ? undefined : focused?.element);
  }
  focusedId = tree.focus;
  // After a click or a tap in a field, eframe takes the typing in an element of its own.
  const typing = /** @type {HTMLElement | null} */ (document.querySelector("#notebook + input"));
  for (const element of [typing, document.getElementById("notebook")]) {
    element?.setAttribute("tabindex", "-1");
  }
  typing?.setAttribute("aria-label", focused?.part.name ?? "Vecbook");
}

/**
 * Whether an element has no use of its own for a key, which is then the notebook's.
 * @param {KeyboardEvent} event
 * @param {string | undefined} kind
 * @returns {boolean}
 */
function isForTheNotebook({ key, ctrlKey, metaKey, altKey }, kind) {
  const isCommand = ctrlKey || metaKey;
  if (key === "Tab" || altKey) {
    return false;
  } else if (kind === "field" || kind === "editor") {
    // Up and Down choose among a formula's completions.
    const isOfOneLine = /^(Enter|Arrow(Up|Down))$/.test(key) && kind === "field";
    return isOfOneLine || /^(Escape|Page(Up|Down)|F\d)$/.test(key) || (isCommand && /^[efkos]$/.test(key));
  } else if (kind === "slider") {
    return !/^(Arrow|Home|End)/.test(key);
  }
  return !(["button", "checkbox"].includes(kind ?? "") && ["Enter", " "].includes(key));
}

// The program is still in the middle of its frame when it sends a tree.
document.addEventListener("vecbook-tree", (event) => queueMicrotask(() => showTree(JSON.parse(event.detail))));

mirror.addEventListener("focusin", (event) => {
  const element = /** @type {HTMLElement} */ (event.target);
  request("keyboard", "in");
  request("focus", element.dataset.id ?? "");
  if (element instanceof HTMLInputElement && element.type === "text") {
    element.select();
  }
});
mirror.addEventListener("focusout", () => request("keyboard", "out"));
mirror.addEventListener("click", (event) => {
  if (event.target instanceof HTMLButtonElement) {
    request("click", event.target.dataset.id ?? "");
  }
});
mirror.addEventListener("input", (event) => {
  const { dataset, value } = /** @type {HTMLInputElement} */ (event.target);
  typedAt = performance.now();
  request("focus", dataset.id ?? "");
  request(dataset.kind === "slider" ? "number" : "text", dataset.id ?? "", value);
});
mirror.addEventListener("keydown", (event) => {
  const { kind, id } = /** @type {HTMLElement} */ (event.target).dataset;
  if (!isForTheNotebook(event, kind) || event.isComposing) {
    return;
  }
  typedAt = -Infinity;
  if (kind === "handle" && id !== focusedId) {
    request("focus", id ?? "");
  }
  const modifiers = ["plain", event.shiftKey && "shift", (event.ctrlKey || event.metaKey) && "control"];
  request("key", modifiers.filter(Boolean).join("+"), event.key);
  if (/^(Arrow.*|Page.*|Home| |\/)$/.test(event.key)) {
    event.preventDefault();
  }
});
for (const type of /** @type {const} */ (["copy", "paste"])) {
  document.addEventListener(type, (event) => {
    if (document.activeElement?.matches("#mirror :not(input[type=text], textarea)")) {
      request(type, "-", event.clipboardData?.getData("text/plain") ?? "");
    }
  });
}

// Tab goes through the mirror's elements, and so out of the notebook at the end. Only the editor keeps it.
addEventListener(
  "keydown",
  (event) => {
    const focused = shown.get(focusedId);
    const isOnCanvas = event.target instanceof Element && event.target.matches("#notebook, #notebook + input");
    if (event.key === "Tab" && isOnCanvas && focused?.part.kind !== "editor") {
      event.stopPropagation();
      focused?.element.focus({ preventScroll: true });
    }
  },
  { capture: true },
);
