import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { say } from "../words";

// The page's variables make it light or dark.
const LOOK = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "0.875rem" },
    ".cm-scroller": { fontFamily: "var(--mono)" },
    ".cm-gutters": { border: "none", background: "var(--page)", color: "var(--faint)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#8882" },
    "&.cm-focused .cm-activeLine": { background: "#5c8fe626" },
    ".cm-placeholder": { color: "var(--faint)" },
    ".cm-cursor": { borderColor: "var(--ink)" },
    ".cm-selectionBackground": { background: "#5c8fe655 !important" },
    ".cm-tooltip, .cm-panels": { borderColor: "var(--line)", background: "var(--card)", color: "var(--ink)" },
    ".cm-button, .cm-textfield": { background: "var(--page)", color: "var(--ink)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
      { tag: [tags.string, tags.character, tags.regexp], color: "var(--string)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
      { tag: [tags.typeName, tags.function(tags.variableName)], color: "var(--accent)" },
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
    ]),
  ),
];

/** The words of the editor's own panels, for Ctrl-F and Ctrl-Alt-G. */
const PHRASES = EditorState.phrases.of({
  Find: say("editor-find"),
  Replace: say("editor-replace-with"),
  next: say("editor-next"),
  previous: say("editor-previous"),
  all: say("editor-all"),
  "match case": say("editor-match-case"),
  regexp: say("editor-regexp"),
  "by word": say("editor-by-word"),
  replace: say("editor-replace"),
  "replace all": say("editor-replace-all"),
  close: say("editor-close"),
  "Go to line": say("editor-go-to-line"),
  go: say("editor-go"),
});

export interface Listener {
  /** `isNew` tells that a paste has replaced the whole text. */
  onEdit(source: string, isNew: boolean): void;
  onSubmit(): void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly syntax = new Compartment();
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, listener: Listener) {
    this.extensions = [
      basicSetup,
      LOOK,
      this.syntax.of([]),
      PHRASES,
      indentUnit.of("    "),
      placeholder(say("editor-placeholder")),
      // The explicit stop for Tab tells checkers of accessibility that the text can be scrolled by keys.
      EditorView.contentAttributes.of({ "aria-label": say("editor-label"), tabindex: "0" }),
      Prec.high(keymap.of([{ key: "Mod-Enter", run: () => (listener.onSubmit(), true) }])),
      keymap.of([indentWithTab]),
      EditorView.updateListener.of(({ docChanged, changes, state, transactions }) => {
        if (!docChanged) return;
        let kept = 0;
        changes.iterGaps((_from, _to, length) => (kept += length));
        listener.onEdit(state.doc.toString(), kept === 0 && transactions.some((it) => it.isUserEvent("input")));
      }),
    ];
    this.view = new EditorView({ parent, extensions: this.extensions });
  }

  /** Starts on another text, with a history of its own. */
  open(doc: string): void {
    this.view.setState(EditorState.create({ doc, extensions: this.extensions }));
  }

  /** Puts the cursor at the start of a line's text. It selects nothing, so that no key can erase the line. */
  goTo(number: number): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  highlightAs(syntax: Extension): void {
    this.view.dispatch({ effects: this.syntax.reconfigure(syntax) });
  }
}
