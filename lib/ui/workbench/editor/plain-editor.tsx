import { type KeyboardEvent, useEffect, useRef } from 'react';
import styles from './editor.module.css';
import { editorLabel, type SurfaceProps } from './editor-props.ts';

/** Starts the new line as far in as the one before. `insertText` keeps the browser's undo history whole. */
function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  const { value, selectionStart } = event.currentTarget;
  const line = value.slice(0, selectionStart).split('\n').at(-1) ?? '';
  const indent = /^[ \t]+/.exec(line)?.[0];
  if (indent && document.execCommand('insertText', false, `\n${indent}`)) event.preventDefault();
}

/** A text area over a numbered, invisible copy of its lines, which gives it its height and its marks. */
export function PlainEditor(props: SurfaceProps) {
  const { files, path, readOnly, onChange, onCursor, highlight, marks = [] } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const text = files[path] ?? '';
  const cause = highlight?.file === path ? highlight : undefined;

  useEffect(() => {
    const box = scroller.current;
    const line = cause && box?.querySelector<HTMLElement>('[data-cause]');
    if (!box || !line || cause.inPlace) return;
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top + line.offsetHeight > box.clientHeight) box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [cause]);

  const lines = text.split('\n').map((content, index) => ({ content, number: index + 1 }));
  return (
    <div ref={scroller} className={styles.plain}>
      <div className={styles.sheet}>
        <div aria-hidden className={styles.lines}>
          {lines.map(({ content, number }) => (
            <div
              key={number}
              data-number={number}
              data-cause={cause?.line === number || undefined}
              data-mark={marks.find((mark) => mark.file === path && mark.line === number)?.severity}
            >
              <span>{content || ' '}</span>
            </div>
          ))}
        </div>
        <textarea
          key={path}
          aria-label={editorLabel(props)}
          value={text}
          readOnly={readOnly}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          autoComplete="off"
          onKeyDown={keepIndent}
          onSelect={({ currentTarget }) => onCursor?.(text.slice(0, currentTarget.selectionEnd).split('\n').length)}
          onChange={(event) => onChange(path, event.target.value)}
        />
      </div>
    </div>
  );
}
