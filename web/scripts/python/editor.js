// The editor for a student's Python. It is a script of its own, loaded when there is code to show.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import { DecorationSet } from "@codemirror/view" */
/** @import { StateEffectType } from "@codemirror/state" */

/** @type {StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((it) => it.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #marked = "";
  /** While it shows a text that it was given, which is no edit of the user's. */
  #isFollowing = false;

  /**
   * @param {Element} parent
   * @param {{ text: string, onChange: (text: string) => void }} options
   */
  constructor(parent, { text, onChange }) {
    const extensions = [
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      lineNumbers(),
      history(),
      marks,
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ tabindex: "0" }),
      // The page reads a dropped file itself.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isFollowing) onChange(state.doc.toString());
      }),
    ];
    const root = /** @type {ShadowRoot} */ (parent.getRootNode());
    this.#view = new EditorView({ doc: text, extensions, parent, root });
  }

  /** @param {string} text @param {string} marked The numbers of lines, with spaces between. */
  show(text, marked) {
    const view = this.#view;
    if (text !== view.state.doc.toString()) {
      this.#isFollowing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
      this.#isFollowing = false;
    }
    if (marked === this.#marked) return;
    this.#marked = marked;
    const { doc } = view.state;
    const numbers = marked.split(" ").map(Number);
    const places = numbers
      .filter((it) => it >= 1 && it <= doc.lines)
      .map((it) => doc.line(it).from);
    const lines = places.map((it) => Decoration.line({ class: "marked" }).range(it));
    view.dispatch({ effects: setMarks.of(Decoration.set(lines, true)) });
    if (places.length > 0) view.scrollDOM.scrollTop = view.lineBlockAt(places[0]).top - 60;
  }

  /** @param {string} label @param {string} hint */
  describe(label, hint) {
    this.#view.contentDOM.setAttribute("aria-label", label);
    this.#view.contentDOM.setAttribute("aria-description", hint);
  }

  /** @param {number} anchor @param {number} head */
  focus(anchor, head) {
    this.#view.dispatch({ selection: { anchor, head } });
    this.#view.focus();
  }

  destroy() {
    this.#view.destroy();
  }
}

Object.assign(document.currentScript ?? {}, { Editor });
