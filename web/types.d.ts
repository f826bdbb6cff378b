// What the page's scripts are given by the program and by a course system.

/** It starts the program. wasm-bindgen writes it. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

/** One part of the notebook, as `src/app/mirror/tree.rs` writes it. */
interface Part {
  id: string;
  kind: string;
  name?: string;
  value?: string;
  description?: string;
  isOn?: boolean;
  isDisabled?: boolean;
  isLive?: boolean;
  takesTab?: boolean;
  /** Its left, top, width and height, in points. */
  box?: number[];
  /** A slider's value, least, most and step. */
  range?: (number | null)[];
  /** How far it has been scrolled, and how far it can be. */
  scroll?: number[];
  children?: Part[];
}

interface Tree {
  focus: string;
  language: string;
  /** How many of the screen's pixels make a point. */
  scale: number;
  children: Part[];
}

/** A homework's score and the answers that the course lacks, as `src/app_state/course_system.rs` writes them. */
interface HomeworkReport {
  saved: string;
  right: number;
  tried: number;
  count: number;
  answers: { id: string; given: string; wanted: string; isRight: boolean }[];
  /** Whether an earlier report may have failed. */
  isRepeat: boolean;
}

/** A course system's side of SCORM 1.2. */
interface Course {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

interface Window {
  API?: Course;
}

interface DocumentEventMap {
  "vecbook-tree": CustomEvent<string>;
  "vecbook-report": CustomEvent<string>;
}
