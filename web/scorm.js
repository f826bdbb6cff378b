// In a SCORM 1.2 package, this tells the homework who the student is, and tells the course their answers and score.

"use strict";

/** SCORM 1.2 takes no longer id or answer than this. */
const MAX_CHARACTERS = 255;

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
 * @param {Course} course
 * @param {HomeworkReport} report
 */
function reportAnswer(course, { saved, right, tried, count, id, given, wanted, isRight }) {
  const interaction = `cmi.interactions.${Number(course.LMSGetValue("cmi.interactions._count")) || 0}`;
  const values = [
    [`${interaction}.id`, id.replace(/[^\w-]/g, "_").slice(0, MAX_CHARACTERS)],
    [`${interaction}.type`, "fill-in"],
    [`${interaction}.correct_responses.0.pattern`, wanted.slice(0, MAX_CHARACTERS)],
    [`${interaction}.student_response`, given.slice(0, MAX_CHARACTERS)],
    [`${interaction}.result`, isRight ? "correct" : "wrong"],
    ["cmi.core.score.min", "0"],
    ["cmi.core.score.max", "100"],
    ["cmi.core.score.raw", String(Math.round((100 * right) / count))],
    ["cmi.core.lesson_status", tried === count ? "completed" : "incomplete"],
    ["cmi.suspend_data", saved],
  ];
  values.forEach(([name, value]) => course.LMSSetValue(name, value));
  course.LMSCommit("");
}

/** With no course to be found, the homework asks for a name and gives a result to hand in, as any other does. */
function joinCourse() {
  const course = findCourse(window) ?? findCourse(window.top?.opener);
  if (!course || String(course.LMSInitialize("")) !== "true") {
    return;
  }
  document.body.dataset.student = course.LMSGetValue("cmi.core.student_name") || course.LMSGetValue("cmi.core.student_id");
  document.body.dataset.saved = course.LMSGetValue("cmi.suspend_data");
  if (course.LMSGetValue("cmi.core.lesson_status") === "not attempted") {
    course.LMSSetValue("cmi.core.lesson_status", "incomplete");
  }
  // The course gives the answers back next time only if this visit counts as a pause.
  course.LMSSetValue("cmi.core.exit", "suspend");
  document.addEventListener("vecbook-report", (event) => reportAnswer(course, JSON.parse(event.detail)));
  addEventListener("pagehide", () => course.LMSFinish(""), { once: true });
}

if ("scorm" in document.body.dataset) {
  joinCourse();
}
