import type { editor } from 'monaco-editor/editor';
import type { SourceFiles } from '../../../sandbox/source.ts';
import type { Highlight, LineMark } from './editor-props.ts';
import type { Monaco } from './load-monaco.ts';

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  model: null,
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 21,
  padding: { top: 12, bottom: 12 },
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  folding: false,
  renderFinalNewline: 'on',
  lineNumbersMinChars: 4,
  lineDecorationsWidth: 14,
  wordWrap: 'on',
  wrappingIndent: 'indent',
  overviewRulerLanes: 0,
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  renderLineHighlightOnlyWhenFocus: true,
  fixedOverflowWidgets: true,
  scrollbar: { alwaysConsumeMouseWheel: false, useShadows: false, verticalScrollbarSize: 10 },
};

function languageOf(path: string): string {
  if (/\.[cm]?[jt]s$/.test(path)) return 'typescript';
  if (path.endsWith('.mdx')) return 'markdown';
  if (path.endsWith('.yaml')) return 'yaml';
  if (path.endsWith('.py')) return 'python';
  if (path.endsWith('.json')) return 'json';
  return /\.sh$|rabbitmqctl/.test(path) ? 'shell' : 'plaintext';
}

interface OpenFile {
  model: editor.ITextModel;
  /** The text that React last gave. */
  given: string;
  /** Edits that were reported and have not come back yet. They are not changes from outside. */
  echoes: string[];
  view: editor.ICodeEditorViewState | null;
}

const NO_BRACKET_COLOURS = { enabled: false, independentColorPoolPerBracketType: false };

let sessionCount = 0;

/** One Monaco editor and a model for each file, kept in step with React's copy of the text. */
export class MonacoSession {
  private readonly editor: editor.IStandaloneCodeEditor;
  private readonly highlighted: editor.IEditorDecorationsCollection;
  private readonly files = new Map<string, OpenFile>();
  private readonly folder = `/editor-${++sessionCount}`;
  private shown: OpenFile | undefined;
  private applying = false;

  constructor(
    private readonly monaco: Monaco,
    element: HTMLElement,
    private readonly onChange: (path: string, text: string) => void,
    onCursor: (line: number) => void,
  ) {
    const fontFamily = getComputedStyle(element).getPropertyValue('--font-code');
    this.editor = monaco.editor.create(element, { ...OPTIONS, fontFamily });
    this.highlighted = this.editor.createDecorationsCollection();
    this.editor.onDidChangeCursorPosition(({ position }) => this.applying || onCursor(position.lineNumber));
  }

  setFiles(files: SourceFiles): void {
    for (const [path, file] of this.files) {
      if (Object.hasOwn(files, path)) continue;
      file.model.dispose();
      this.files.delete(path);
    }
    for (const [path, text] of Object.entries(files)) this.follow(this.files.get(path) ?? this.open(path, text), text);
  }

  show(path: string, options: { readOnly: boolean; ariaLabel: string }): void {
    const file = this.files.get(path);
    this.editor.updateOptions(options);
    if (!file || file === this.shown) return;
    if (this.shown) this.shown.view = this.editor.saveViewState();
    this.shown = file;
    this.editor.setModel(file.model);
    this.editor.restoreViewState(file.view);
    // Colours the lines in view now. Monaco would otherwise wait until the page is idle.
    this.editor.handleInitialized?.();
  }

  highlight(site: Highlight | null, className: string | undefined): void {
    const file = site && this.files.get(site.file);
    if (!site || !file || file !== this.shown || site.line > file.model.getLineCount()) {
      this.highlighted.clear();
      return;
    }
    const range = new this.monaco.Range(site.line, 1, site.line, 1);
    this.highlighted.set([{ range, options: { isWholeLine: true, className, marginClassName: className } }]);
    if (!site.inPlace && !this.editor.hasTextFocus()) this.editor.revealLineInCenterIfOutsideViewport(site.line);
  }

  mark(marks: LineMark[]): void {
    const { Error: error, Warning: warning } = this.monaco.MarkerSeverity;
    for (const [path, { model }] of this.files) {
      const markers = marks
        .filter(({ file, line }) => file === path && line >= 1 && line <= model.getLineCount())
        .map(({ line, severity, message }) => ({
          message,
          severity: severity === 'error' ? error : warning,
          startLineNumber: line,
          endLineNumber: line,
          startColumn: model.getLineFirstNonWhitespaceColumn(line),
          endColumn: model.getLineMaxColumn(line),
        }));
      this.monaco.editor.setModelMarkers(model, 'run', markers);
    }
  }

  dispose(): void {
    this.editor.dispose();
    this.setFiles({});
  }

  private open(path: string, text: string): OpenFile {
    const model = this.monaco.editor.createModel(
      text,
      languageOf(path),
      this.monaco.Uri.file(`${this.folder}/${path}`),
    );
    model.updateOptions({ tabSize: 2, insertSpaces: true, bracketColorizationOptions: NO_BRACKET_COLOURS });
    const file: OpenFile = { model, given: text, echoes: [], view: null };
    model.onDidChangeContent(() => {
      if (this.applying) return;
      file.echoes.push(model.getValue());
      this.onChange(path, model.getValue());
    });
    this.files.set(path, file);
    return file;
  }

  /** Applies a change from outside as an edit, so that Undo can take it back. */
  private follow(file: OpenFile, text: string): void {
    if (text === file.given) return;
    file.given = text;
    const echo = file.echoes.lastIndexOf(text);
    file.echoes = echo < 0 ? [] : file.echoes.slice(echo + 1);
    if (echo >= 0 || text === file.model.getValue()) return;
    this.applying = true;
    file.model.pushStackElement();
    file.model.pushEditOperations(null, [{ range: file.model.getFullModelRange(), text }], () => null);
    file.model.pushStackElement();
    this.applying = false;
  }
}
