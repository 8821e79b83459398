// <kibitz-editor>: CodeMirror as a field with a `value`, whose attributes mark the lines of a run.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, countColumn, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import styles from "./editor.css";
import { lineMarks, revealMarkedLine, setMarks } from "./marks.js";
import { wrapping } from "./wrapping.js";

const INDENT = "    ";
const MANY_LINES = 500;
/** On a change that the page has made, and not the user. */
const fromPage = Annotation.define();
/** Each editor's text and history by its name, for when its element is made again. @type {Map<string, EditorState>} */
const keptStates = new Map();

/** Tab indents the selected lines, or else goes on to the next tab stop. @param {EditorView} view */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  if (!empty) return indentMore(view);
  const column = countColumn(state.sliceDoc(state.doc.lineAt(head).from, head), state.tabSize);
  view.dispatch(state.replaceSelection(INDENT.slice(column % INDENT.length)), {
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

/** The keys are then the page's again, and Tab goes on from here. @param {EditorView} view */
function leave(view) {
  view.contentDOM.blur();
  // Safari goes on typing where the selection is.
  getSelection()?.removeAllRanges();
  return true;
}

const extensions = [
  lineNumbers(),
  history(),
  pythonLanguage,
  indentUnit.of(INDENT),
  indentOnInput(),
  syntaxHighlighting(classHighlighter),
  wrapping,
  lineMarks,
  keymap.of([
    { key: "Escape", run: leave, stopPropagation: true },
    { key: "Tab", run: indent, shift: indentLess },
    ...defaultKeymap,
    ...historyKeymap,
  ]),
  EditorView.contentAttributes.of({ tabindex: "0" }),
  // A dropped file is the page's to open.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
];

class Editor extends HTMLElement {
  static observedAttributes = [
    "data-author",
    "data-name",
    "data-current",
    "data-fault",
    "data-marked-lines",
    "data-marked-parts",
    "data-note",
    "data-note-strong",
  ];
  /** @type {EditorView | undefined} */
  #view;
  /** The text while there is no view. @type {string | undefined} */
  #waitingText;
  #areMarksDue = false;
  #resizes = new ResizeObserver(() => this.#view && !this.#view.hasFocus && revealMarkedLine(this.#view));

  constructor() {
    super();
    // A value that was set before this class was defined hides the property.
    if (Object.hasOwn(this, "value")) {
      this.#waitingText = this.value;
      Reflect.deleteProperty(this, "value");
    }
  }

  get value() {
    return this.#view?.state.doc.toString() ?? this.#waitingText ?? "";
  }

  set value(text) {
    const view = this.#view;
    if (!view) {
      this.#waitingText = text;
      return;
    }
    const insert = view.state.toText(text);
    if (insert.eq(view.state.doc)) return;
    // Undo never goes back to before the first text.
    const undoing = keptStates.has(this.#name) ? isolateHistory.of("full") : Transaction.addToHistory.of(false);
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      selection: { anchor: 0 },
      annotations: [fromPage.of(true), undoing],
    });
    view.scrollDOM.scrollTop = 0;
    this.#updateMarksSoon();
  }

  get #name() {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback() {
    const view = new EditorView({
      parent: this,
      state: keptStates.get(this.#name) ?? EditorState.create({ extensions }),
      dispatchTransactions: (transactions, view) => this.#apply(transactions, view),
    });
    // The page hears of an edit once, from this element, when the value has it.
    view.dom.addEventListener("input", (event) => event.stopPropagation());
    this.#view = view;
    if (this.#waitingText !== undefined) this.value = this.#waitingText;
    this.#updateMarksSoon();
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    this.#waitingText = this.value;
    this.#view?.destroy();
    this.#view = undefined;
  }

  /** @param {string} attribute @param {string | null} before */
  attributeChangedCallback(attribute, before) {
    // The new author's text may come just after this.
    if (attribute === "data-author" && before !== null) queueMicrotask(() => this.#forgetHistory());
    else this.#updateMarksSoon();
  }

  /** Undo must not put one person's program in the place of another's. */
  #forgetHistory() {
    if (!this.#view) return;
    this.#view.setState(EditorState.create({ doc: this.value, extensions }));
    keptStates.set(this.#name, this.#view.state);
    this.#updateMarksSoon();
  }

  /** @override @param {FocusOptions} [options] */
  focus(options) {
    this.#view?.contentDOM.focus(options);
  }

  /** @param {readonly Transaction[]} transactions @param {EditorView} view */
  #apply(transactions, view) {
    const edits = transactions.filter((transaction) => transaction.docChanged);
    const { state } = transactions.at(-1) ?? view;
    // Out of sight CodeMirror would draw every new line, which takes minutes for a huge text.
    if (!view.inView && edits.length > 0 && state.doc.lines > MANY_LINES) view.setState(state);
    else view.update(transactions);
    if (edits.length > 0 || keptStates.has(this.#name)) keptStates.set(this.#name, view.state);
    if (edits.some((edit) => !edit.annotation(fromPage))) this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A step sets several attributes, which are drawn together. */
  #updateMarksSoon() {
    if (this.#areMarksDue) return;
    this.#areMarksDue = true;
    queueMicrotask(() => {
      this.#areMarksDue = false;
      if (!this.#view) return;
      const {
        name = "",
        current,
        fault,
        note = "",
        noteStrong = "",
        markedLines = "",
        markedParts = "",
      } = this.dataset;
      const hinted = {
        lines: markedLines.split(" ").map(Number),
        parts: markedParts.split(" ").map((part) => part.split(":").map(Number)),
      };
      setMarks(this.#view, { name, current: Number(current), fault: Number(fault), note, noteStrong, hinted });
    });
  }
}

document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
customElements.define("kibitz-editor", Editor);
