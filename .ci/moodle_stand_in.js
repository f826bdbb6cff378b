// Behaves as Moodle's SCORM 1.2 runtime does, in mod/scorm/datamodels/scorm_12.js, where that differs from scorm-again:
// - A commit sends only the values that have changed since the last commit, even if that one failed.
// - LMSGetValue gives what was last set, whether or not the server has it.
// - After LMSFinish, every call is refused until LMSInitialize.

"use strict";

window.moodle = { server: {}, isOnline: true, startsAgain: true, starts: 0 };

const values = {
  "cmi.core.student_id": "17",
  "cmi.core.student_name": "Ruiz, Ana",
  "cmi.core.credit": "credit",
  "cmi.core.lesson_status": "not attempted",
};
const committed = { ...values };
let isRunning = false;

function commit() {
  const changes = Object.entries(values).filter(([name, value]) => committed[name] !== value);
  Object.assign(committed, values);
  if (window.moodle.isOnline) {
    Object.assign(window.moodle.server, Object.fromEntries(changes));
  }
  return String(window.moodle.isOnline);
}

window.API = {
  LMSInitialize() {
    if (isRunning || (window.moodle.starts++ > 0 && !window.moodle.startsAgain)) {
      return "false";
    }
    isRunning = true;
    return "true";
  },
  LMSGetValue(name) {
    const count = Object.keys(values).filter((own) => /^cmi\.interactions\.\d+\.id$/.test(own)).length;
    return isRunning ? String(name === "cmi.interactions._count" ? count : (values[name] ?? "")) : "";
  },
  LMSSetValue(name, value) {
    if (isRunning) {
      // Moodle stores a score as a number, so "67.0" is no change from "67".
      values[name] = name.startsWith("cmi.core.score.") ? Number(value) : value;
    }
    return String(isRunning);
  },
  LMSCommit: () => (isRunning ? commit() : "false"),
  LMSFinish() {
    const wasRunning = isRunning;
    isRunning = false;
    return wasRunning ? commit() : "false";
  },
};
