// The element <code-editor>: CodeMirror, in the copy that comes with PyScript. It acts like a
// textarea whose text is its content. `data-mistake` is the number of a line to mark.
// In a shadow root morphdom leaves it alone, and it needs no <style>, which the policy forbids.
const { codemirror } = await import(new URL("runtime/pyscript/core.js", document.baseURI));
const [state, view, language, commands, { python }] = await Promise.all(
  ["state", "view", "language", "commands", "python"].map((part) => codemirror[part]),
);
const { EditorView, Decoration } = view;
const MILLISECONDS_OF_A_DAY = 86_400_000;

const tint = (colour, share) => `color-mix(in srgb, var(${colour}) ${share}%, transparent)`;
const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { padding: "var(--space-3) 0", caretColor: "var(--accent)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3.5ch", padding: "0 0.5ch" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: tint("--gold", 10) },
  "&.cm-focused .cm-matchingBracket": { background: tint("--teal", 25) },
  ".cm-line.mistake, &.cm-focused .cm-line.mistake": {
    background: "var(--bad-soft)",
    boxShadow: "inset 3px 0 var(--bad)",
  },
  ".keyword": { color: "var(--accent)" },
  ".string": { color: "var(--good)" },
  ".number, .bool, .null": { color: "var(--plum)" },
  ".comment": { color: "var(--muted)", fontStyle: "italic" },
  ".function": { color: "var(--blue)" },
});
// A tag has the name of its kind and those of all wider kinds, such as "function(variableName)".
const classes = (tags) => tags.flatMap((tag) => tag.set).join(" ").replace(/\(\S*/g, "");

const markLine = state.StateEffect.define();
const markedLine = state.StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const number = effects.find((effect) => effect.is(markLine))?.value;
    if (number === undefined) return marks.map(changes);
    if (!(number > 0 && number <= newDoc.lines)) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "mistake" }).range(newDoc.line(number).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Undo, Ctrl+Enter and dropped files are the page's.
const extensions = [
  theme,
  markedLine,
  python(),
  language.indentUnit.of("    "),
  language.indentOnInput(),
  language.bracketMatching(),
  language.syntaxHighlighting({ style: classes }),
  view.lineNumbers(),
  view.highlightActiveLine(),
  view.keymap.of([
    { key: "Mod-Enter", run: () => true },
    commands.indentWithTab,
    ...commands.defaultKeymap,
  ]),
  EditorView.domEventHandlers({
    drop: (event) => event.dataTransfer.files.length > 0,
    // Chrome would give the new text the old one's colour, with a style that the policy forbids.
    beforeinput({ inputType, data }, editor) {
      if (inputType !== "insertText" || !data || editor.state.selection.main.empty) return false;
      editor.dispatch(editor.state.replaceSelection(data), { userEvent: "input.type" });
      return true;
    },
  }),
  // Tab passes through the editor, until one types or clicks in it.
  EditorView.domEventObservers({
    focus: (_, editor) => editor.setTabFocusMode(MILLISECONDS_OF_A_DAY),
    click: (_, editor) => editor.setTabFocusMode(false),
  }),
];

// The one change from a text to another, so that the cursor and the scrolling stay near it.
function difference(old, next) {
  const shorter = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === next[from]) from++;
  while (from + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

class CodeEditor extends HTMLElement {
  type = "textarea";
  #editor;
  #watcher = new MutationObserver(() => this.#follow());

  get value() {
    return this.#editor.state.doc.toString();
  }

  connectedCallback() {
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    const own = [
      EditorView.contentAttributes.of(() => ({ "aria-label": this.dataset.label, tabindex: 0 })),
      EditorView.updateListener.of((update) => this.#report(update)),
    ];
    const doc = this.textContent;
    this.#editor = new EditorView({ doc, root, parent: root, extensions: [extensions, own] });
    this.#follow();
    root.addEventListener("input", stop);
    const all = { attributes: true, characterData: true, childList: true, subtree: true };
    this.#watcher.observe(this, all);
  }

  disconnectedCallback() {
    this.#watcher.disconnect();
    this.#editor.destroy();
  }

  // The cursor goes to the marked line.
  focus() {
    this.#follow();
    const mark = this.#editor.state.field(markedLine).iter();
    if (mark.value) {
      const anchor = this.#editor.state.doc.lineAt(mark.from).to;
      const effects = EditorView.scrollIntoView(anchor, { y: "center" });
      this.#editor.dispatch({ selection: { anchor }, effects });
    }
    this.#editor.focus();
    this.#editor.setTabFocusMode(false);
  }

  #report({ docChanged, transactions: [first] }) {
    if (!docChanged || this.value === this.textContent) return;
    const inputType = first.annotation(state.Transaction.userEvent);
    this.dispatchEvent(new InputEvent("input", { bubbles: true, inputType }));
    requestAnimationFrame(() => this.isConnected && this.#follow()); // The page may refuse it.
  }

  #follow() {
    const editor = this.#editor;
    if (this.value !== this.textContent) {
      const changes = difference(this.value, this.textContent);
      const anchor = changes.from + (editor.hasFocus ? changes.insert.length : 0);
      editor.dispatch({ changes, selection: { anchor }, scrollIntoView: editor.hasFocus });
    }
    editor.dispatch({ effects: markLine.of(Number(this.dataset.mistake)) });
  }
}

const stop = (event) => event.stopPropagation();
customElements.define("code-editor", CodeEditor);
