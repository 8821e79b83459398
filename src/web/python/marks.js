// What the page shows in the editor: the line that has just run, the line at fault, a note beside one of
// them, and the places of a hint.

import { EditorSelection, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, WidgetType } from "@codemirror/view";

/**
 * Lines count from 1, and a number that is no line marks nothing. The name is the editor's, for screen readers.
 * @typedef {{ name: string, current: number, fault: number, note: string, noteStrong: string, hinted: Hinted }} Marks
 * @typedef {{ lines: number[], parts: number[][] }} Hinted A part is its line, and its first and last column.
 * @typedef {import("@codemirror/state").EditorState} EditorState
 */

/** @type {import("@codemirror/state").StateEffectType<Marks>} */
const newMarks = StateEffect.define();

/** @type {Marks} */
const NO_MARKS = { name: "", current: 0, fault: 0, note: "", noteStrong: "", hinted: { lines: [], parts: [] } };

const marks = StateField.define({
  create: () => NO_MARKS,
  update: (old, { effects }) => effects.find((effect) => effect.is(newMarks))?.value ?? old,
});

class Note extends WidgetType {
  /** @param {string} plain @param {string} strong */
  constructor(plain, strong) {
    super();
    this.plain = plain;
    this.strong = strong;
  }

  /** @override @param {Note} other */
  eq(other) {
    return this.plain === other.plain && this.strong === other.strong;
  }

  toDOM() {
    const note = Object.assign(document.createElement("span"), { className: "cm-note" });
    const strong = Object.assign(document.createElement("strong"), { textContent: this.strong });
    note.append(this.plain, this.plain && this.strong ? " " : "", strong);
    return note;
  }
}

class NumberClass extends GutterMarker {
  /** @param {string} name */
  constructor(name) {
    super();
    this.elementClass = name;
  }
}

/** The marked lines, of which the first has the note and is kept in sight. @param {EditorState} state */
function markedLines(state) {
  const { current, fault, hinted } = state.field(marks);
  const all = [
    { kind: "current", number: current },
    ...hinted.lines.map((number) => ({ kind: "hinted", number })),
    { kind: "fault", number: fault },
  ];
  return all.flatMap(({ kind, number }) => (isLine(state, number) ? [{ kind, line: state.doc.line(number) }] : []));
}

/** @param {EditorState} state @param {number} number */
const isLine = (state, number) => Number.isInteger(number) && number >= 1 && number <= state.doc.lines;

/** @param {EditorState} state */
function decorations(state) {
  const lines = markedLines(state);
  const ranges = lines.map(({ kind, line }) => {
    const attributes = kind === "current" ? { "aria-current": "step" } : undefined;
    return Decoration.line({ class: `cm-${kind}`, attributes }).range(line.from);
  });
  const { note, noteStrong, hinted } = state.field(marks);
  for (const [number, start, end] of hinted.parts.filter(([number]) => isLine(state, number))) {
    const { from, length } = state.doc.line(number);
    if (start < end && end <= length)
      ranges.push(Decoration.mark({ class: "cm-hinted-part" }).range(from + start, from + end));
  }
  if (lines.length > 0 && (note || noteStrong)) {
    ranges.push(Decoration.widget({ widget: new Note(note, noteStrong), side: 1 }).range(lines[0].line.to));
  }
  return Decoration.set(ranges, true);
}

/** @param {EditorState} state */
function numberClasses(state) {
  const ranges = markedLines(state).map(({ kind, line }) => new NumberClass(`cm-${kind}`).range(line.from));
  return RangeSet.of(ranges, true);
}

/** The places that are scrolled to for a mark, and not for the caret. */
const markedPlaces = new WeakSet();

/** CodeMirror's own scrolling would also move the page, and the page around a frame. */
const scrollInsideOnly = EditorView.scrollHandler.of(({ scrollDOM, contentDOM, defaultLineHeight }, place) => {
  if (!markedPlaces.has(place)) return false;
  const element = [".cm-current", ".cm-hinted", ".cm-fault"]
    .map((kind) => contentDOM.querySelector(kind))
    .find(Boolean);
  if (!element) return true;
  const [line, box] = [element.getBoundingClientRect(), scrollDOM.getBoundingClientRect()];
  const margin = Math.min(2 * defaultLineHeight, Math.max(0, (box.height - line.height) / 2));
  // The end of a line that is higher than the editor wins, since the note is there.
  const down = line.bottom + margin - box.bottom;
  scrollDOM.scrollTop += Math.max(down, Math.min(0, line.top - margin - box.top));
  return true;
});

export const lineMarks = [
  marks,
  EditorView.decorations.compute([marks, "doc"], decorations),
  gutterLineClass.compute([marks, "doc"], numberClasses),
  EditorView.contentAttributes.from(marks, ({ name }) => ({ "aria-label": name })),
  scrollInsideOnly,
];

/** @param {EditorView} view */
export function revealMarkedLine(view) {
  const [marked] = markedLines(view.state);
  if (!marked) return;
  const place = EditorSelection.cursor(marked.line.from);
  markedPlaces.add(place);
  view.dispatch({ effects: EditorView.scrollIntoView(place) });
}

/** @param {EditorView} view @param {Marks} wanted */
export function setMarks(view, wanted) {
  view.dispatch({ effects: newMarks.of(wanted) });
  revealMarkedLine(view);
}
