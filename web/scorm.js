// In a SCORM 1.2 package, this tells the homework who the student is, and tells the course their answers and score.

"use strict";

/** SCORM 1.2 takes no longer id or answer than this. */
const MAX_CHARACTERS = 255;
/** A course need not store anything but these, so only their refusal means that a report was not delivered. */
const REQUIRED = ["cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data"];

/**
 * The index that each question's interaction has in the course, so that a repeated report writes over it.
 * @type {Map<string, number>}
 */
const interactionIndexes = new Map();

/**
 * The course is in a window round this one, or round the one that opened it.
 * @param {Window | null} start
 * @returns {Course | undefined}
 */
function findCourse(start) {
  for (let outer = start; outer; outer = outer.parent === outer ? null : outer.parent) {
    try {
      if (outer.API) {
        return outer.API;
      }
    } catch {
      // That window is another site's, and may not be read.
    }
  }
  return undefined;
}

/**
 * Makes a call to the course, and says whether it succeeded. A course that is offline may throw.
 * @param {() => string} call
 * @returns {boolean}
 */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

/**
 * Each value of a report: its name, the value, and a decoy, which is another value that would do little harm.
 * @param {Course} course
 * @param {HomeworkReport} report
 * @returns {string[][]}
 */
function valuesOf(course, { saved, right, tried, count, answers }) {
  let nextIndex = Number(course.LMSGetValue("cmi.interactions._count")) || 0;
  const interactions = answers.flatMap(({ id, given, wanted, isRight }) => {
    const index = interactionIndexes.get(id) ?? nextIndex++;
    interactionIndexes.set(id, index);
    const text = (/** @type {string} */ words) => [words.slice(0, MAX_CHARACTERS), "_"];
    return [
      [`cmi.interactions.${index}.id`, ...text(id.replace(/[^\w-]/g, "_"))],
      [`cmi.interactions.${index}.type`, "fill-in", "performance"],
      [`cmi.interactions.${index}.correct_responses.0.pattern`, ...text(wanted)],
      [`cmi.interactions.${index}.student_response`, ...text(given)],
      [`cmi.interactions.${index}.result`, isRight ? "correct" : "wrong", "neutral"],
    ];
  });
  const score = Math.round((100 * right) / count);
  return [
    ...interactions,
    ["cmi.core.score.min", "0", "0.01"],
    ["cmi.core.score.max", "100", "99.99"],
    ["cmi.core.score.raw", String(score), Math.abs(score - 0.01).toFixed(2)],
    ["cmi.core.lesson_status", ...(tried === count ? ["completed", "incomplete"] : ["incomplete", "browsed"])],
    ["cmi.core.exit", "suspend", ""],
    ["cmi.suspend_data", saved, `${saved} `],
  ];
}

/**
 * Gives a report to the course, and says whether the course has stored it.
 *
 * Moodle sends its server only the values that have changed since the last commit, even if that commit failed. So a
 * repeated report first commits the decoys, which makes every true value a change again.
 * @param {Course} course
 * @param {HomeworkReport} report
 * @returns {boolean}
 */
function deliver(course, report) {
  // A course that is being browsed or reviewed accepts every value, and records none.
  if (course.LMSGetValue("cmi.core.credit") === "no-credit") {
    return false;
  }
  const values = valuesOf(course, report);
  if (report.isRepeat) {
    values.forEach(([name, , decoy]) => succeeds(() => course.LMSSetValue(name, decoy)));
    succeeds(() => course.LMSCommit(""));
  }
  const refused = values.filter(([name, value]) => !succeeds(() => course.LMSSetValue(name, value)));
  return succeeds(() => course.LMSCommit("")) && !refused.some(([name]) => REQUIRED.includes(name));
}

/** With no course to be found, the homework asks for a name and gives a result to hand in, as any other does. */
function joinCourse() {
  const course = findCourse(window) ?? findCourse(window.top?.opener);
  if (!course || !succeeds(() => course.LMSInitialize(""))) {
    return;
  }
  const page = document.body.dataset;
  page.studentId = course.LMSGetValue("cmi.core.student_id");
  page.student = course.LMSGetValue("cmi.core.student_name") || page.studentId;
  page.saved = course.LMSGetValue("cmi.suspend_data");
  if (course.LMSGetValue("cmi.core.lesson_status") === "not attempted") {
    course.LMSSetValue("cmi.core.lesson_status", "incomplete");
  }
  // The course gives the answers back next time only if this visit counts as a pause.
  course.LMSSetValue("cmi.core.exit", "suspend");
  // The program reads the attribute as soon as its event has been handled.
  document.addEventListener("vecbook-report", (event) => {
    delete page.delivered;
    document.body.toggleAttribute("data-delivered", deliver(course, JSON.parse(event.detail)));
  });
  addEventListener("pagehide", () => course.LMSFinish(""));
  // Back can restore this page after it has finished. Moodle lets it start again, and other courses refuse its reports.
  addEventListener("pageshow", (event) => event.persisted && course.LMSInitialize(""));
}

if ("scorm" in document.body.dataset) {
  joinCourse();
}
