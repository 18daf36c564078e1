import { Play, Square } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { CallSite } from '../../broker/events.ts';
import type { NodeState } from '../../grader/history/broker-state.ts';
import { isStartable, MAX_LINE_CHARACTERS } from '../../grader/live/actions.ts';
import { MOST_RUNNING } from '../../grader/live/experiment.ts';
import type { ProgramRun } from '../../grader/report.ts';
import { nameOf } from '../../grader/story/plain-stories.ts';
import { Button } from '../kit/button.tsx';
import { panelProps } from '../kit/tabs.tsx';
import { CodeEditor } from '../workbench/editor/code-editor.tsx';
import type { LineMark } from '../workbench/editor/editor-props.ts';
import styles from './controls.module.css';
import { FileBar, type FileBarProps } from './file-bar.tsx';
import type { Perform } from './live-store.ts';
import { argumentsIn } from './typed-lines.ts';

interface ProgramsPaneProps extends FileBarProps {
  editorUrl: string;
  highlight: CallSite | null;
  marks: LineMark[];
  running: ProgramRun[];
  nodes: NodeState[];
  /** Null while the broker cannot be used. */
  perform: Perform | null;
  /** What came of a start. It is shown by the button. */
  children: ReactNode;
}

export function ProgramsPane(props: ProgramsPaneProps) {
  const { files, onFiles, path, onPath, running, nodes, perform, children, ...editor } = props;
  const panel = useId();
  const [args, setArgs] = useState('');
  const [chosenNode, setNode] = useState(1);
  const node = chosenNode <= nodes.length ? chosenNode : 1;
  const canStart = perform !== null && isStartable(path) && running.length < MOST_RUNNING;

  function startProgram() {
    if (canStart) void perform({ kind: 'start', file: path, args: argumentsIn(args), node, files });
  }

  return (
    <section aria-label="Programs" className={styles.card} data-grows>
      <FileBar panel={panel} files={files} onFiles={onFiles} path={path} onPath={onPath} />
      <div {...panelProps(panel, path)} className={styles.editor}>
        <CodeEditor
          {...editor}
          files={files}
          path={path}
          onChange={(name, text) => onFiles({ ...files, [name]: text })}
          onRun={startProgram}
        />
      </div>
      <div className={styles.launch}>
        <Button variant="primary" size="small" disabled={!canStart} onClick={startProgram}>
          <Play size={13} fill="currentColor" aria-hidden /> Start {isStartable(path) && nameOf(path)}
        </Button>
        <input
          aria-label="Arguments"
          placeholder="args"
          value={args}
          maxLength={MAX_LINE_CHARACTERS}
          onChange={(event) => setArgs(event.target.value)}
          spellCheck={false}
          autoCapitalize="off"
        />
        {nodes.length > 1 && (
          <select
            aria-label="Node to connect to"
            value={node}
            onChange={(event) => setNode(Number(event.target.value))}
          >
            {nodes.map((state) => (
              <option key={state.node} value={state.node}>
                on node {state.node}
              </option>
            ))}
          </select>
        )}
      </div>
      {children}
      {running.length > 0 && (
        <ul className={styles.running} aria-label="Running programs">
          {running.map(({ name }) => (
            <li key={name}>
              <Button size="small" aria-label={`Stop ${name}`} onClick={() => perform?.({ kind: 'stop', name })}>
                <Square size={10} fill="currentColor" aria-hidden /> Stop {name}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
