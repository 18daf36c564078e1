'use client';

import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { narrowerThan } from '../../kit/theme/breakpoints.ts';
import { useMedia } from '../../kit/use-media.ts';
import { usePreference } from '../../kit/use-preference.ts';
import styles from './editor.module.css';
import type { SurfaceProps } from './editor-props.ts';
import { MonacoEditor } from './monaco-editor.tsx';
import { PlainEditor } from './plain-editor.tsx';

export interface CodeEditorProps extends SurfaceProps {
  editorUrl: string;
  /** Called for Ctrl+Enter or Cmd+Enter. */
  onRun?(): void;
  /** Shown at the start of the bar under the code. */
  status?: ReactNode;
}

/** Monaco cannot be worked by touch, and needs more room than a phone has. */
const NEEDS_PLAIN_EDITOR = `(pointer: coarse), ${narrowerThan('phone')}`;

/** Monaco where it works, and a plain editor elsewhere. It fills its parent, which must have a height. */
export function CodeEditor({ editorUrl, onRun, status, ...surface }: CodeEditorProps) {
  const [tabMovesFocus, setTabMovesFocus] = usePreference('tab-moves-focus');
  const [prefersPlain, setPrefersPlain] = usePreference('plain-editor');
  const [unavailable, setUnavailable] = useState(false);
  const mustBePlain = useMedia(NEEDS_PLAIN_EDITOR) || unavailable;
  const plain = mustBePlain || prefersPlain;
  const justEscaped = useRef(false);

  // In the capture phase, so that a key which is stopped here never reaches Monaco.
  function intercept(event: KeyboardEvent) {
    const run = event.key === 'Enter' && (event.ctrlKey || event.metaKey);
    const toggle = event.key.toLowerCase() === 'm' && event.ctrlKey;
    const leave = event.key === 'Tab' && (tabMovesFocus || justEscaped.current || surface.readOnly);
    if (event.key !== 'Shift') justEscaped.current = event.key === 'Escape';
    if (run || toggle || leave) event.stopPropagation();
    if (run || toggle) event.preventDefault();
    if (run) onRun?.();
    if (toggle) setTabMovesFocus(!tabMovesFocus);
  }

  return (
    <div className={styles.editor}>
      <div className={styles.surface} data-code-surface onKeyDownCapture={intercept}>
        {plain ? (
          <PlainEditor {...surface} />
        ) : (
          <MonacoEditor {...surface} editorUrl={editorUrl} onUnavailable={() => setUnavailable(true)} />
        )}
      </div>
      <div className={styles.bar}>
        <span className={styles.status}>{status}</span>
        {unavailable && <span>The full editor could not be loaded</span>}
        {!plain && (
          <label title="Escape and then Tab always leaves the editor">
            <input
              type="checkbox"
              checked={tabMovesFocus}
              onChange={(event) => setTabMovesFocus(event.target.checked)}
            />
            Tab leaves the editor <kbd>Ctrl+M</kbd>
          </label>
        )}
        {!mustBePlain && (
          <label>
            <input type="checkbox" checked={prefersPlain} onChange={(event) => setPrefersPlain(event.target.checked)} />
            Plain editor
          </label>
        )}
      </div>
    </div>
  );
}
