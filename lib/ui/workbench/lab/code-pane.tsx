import { Lock, Play, Square } from 'lucide-react';
import { useId, useRef } from 'react';
import { Button } from '../../kit/button.tsx';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { SaveIndicator } from '../../saving/save-indicator.tsx';
import type { SaveState } from '../../saving/use-lab-work.ts';
import { CodeEditor, type CodeEditorProps } from '../editor/code-editor.tsx';
import { StaticCode } from '../editor/static-code.tsx';
import outline from './outline.module.css';
import styles from './workbench.module.css';

interface CodePaneProps extends Omit<CodeEditorProps, 'readOnly' | 'status'> {
  /** False until the draft has been found. */
  ready: boolean;
  isReadOnly(path: string): boolean;
  saveState: SaveState;
  running: boolean;
  /** Further plays are under way, which Run would start afresh. */
  exploring: boolean;
  onPath(path: string): void;
  onRun(): void;
  onStop(): void;
}

export function CodePane({
  ready,
  isReadOnly,
  saveState,
  running,
  exploring,
  onPath,
  onStop,
  ...editor
}: CodePaneProps) {
  const panel = useId();
  const runButton = useRef<HTMLButtonElement>(null);
  const { files, path, onRun } = editor;
  const paths = Object.keys(files).sort((a, b) => Number(isReadOnly(a)) - Number(isReadOnly(b)));
  const tabs = paths.map((id) => ({
    id,
    label: (
      <>
        {id} {isReadOnly(id) && <Lock size={11} role="img" aria-label="read-only" />}
      </>
    ),
  }));
  const stop = () => {
    onStop();
    runButton.current?.focus();
  };

  return (
    <div className={outline.codeSide}>
      <div className={`${outline.toolbar} ${styles.files}`}>
        <Tabs label="Files" panel={panel} tabs={tabs} selected={path} onSelect={onPath} />
        <div className={styles.runControls}>
          <Button
            ref={runButton}
            variant="primary"
            size="small"
            aria-keyshortcuts="Control+Enter Meta+Enter"
            aria-disabled={running || !ready}
            onClick={onRun}
          >
            <Play size={12} fill="currentColor" aria-hidden /> Run
            <kbd aria-hidden>{/Mac|iP/.test(navigator.platform) ? '⌘' : 'Ctrl'} ↵</kbd>
          </Button>
          {(running || exploring) && (
            <Button size="small" className={styles.stop} onClick={stop}>
              <Square size={10} fill="currentColor" aria-hidden /> Stop
            </Button>
          )}
        </div>
      </div>
      <div {...panelProps(panel, path)} className={outline.code}>
        {ready ? (
          <CodeEditor
            {...editor}
            readOnly={isReadOnly(path)}
            status={
              isReadOnly(path) ? (
                <>
                  <Lock size={13} aria-hidden /> Read-only
                </>
              ) : (
                <SaveIndicator state={saveState} />
              )
            }
          />
        ) : (
          <StaticCode text={files[path] ?? ''} />
        )}
      </div>
    </div>
  );
}
