import { Play, Square } from 'lucide-react';
import { useId, useState } from 'react';
import type { CallSite } from '../../broker/events.ts';
import type { NodeState } from '../../grader/history/broker-state.ts';
import type { ProgramRun } from '../../grader/report.ts';
import { isProgramFile, nameOf } from '../../grader/story/plain-stories.ts';
import { start, stop } from '../../grader/story/steps.ts';
import { Button } from '../kit/button.tsx';
import { panelProps } from '../kit/tabs.tsx';
import { CodeEditor } from '../workbench/editor/code-editor.tsx';
import type { LineMark } from '../workbench/editor/editor-props.ts';
import styles from './controls.module.css';
import { FileBar, type FileBarProps } from './file-bar.tsx';
import { argumentsIn } from './typed-lines.ts';
import type { Perform } from './use-live-broker.ts';

interface ProgramsPaneProps extends FileBarProps {
  editorUrl: string;
  highlight: CallSite | null;
  marks: LineMark[];
  running: ProgramRun[];
  nodes: NodeState[];
  perform: Perform;
}

/** Each has a sandbox of its own in memory. */
const MOST_RUNNING = 12;

export function ProgramsPane({ files, onFiles, path, onPath, running, nodes, perform, ...editor }: ProgramsPaneProps) {
  const panel = useId();
  const [args, setArgs] = useState('');
  const [node, setNode] = useState(1);
  const canStart = isProgramFile(path) && running.length < MOST_RUNNING;

  function startProgram() {
    if (canStart) void perform(start(path, { as: nameOf(path), args: argumentsIn(args), node, withinMs: 100 }), files);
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
          <Play size={13} fill="currentColor" aria-hidden /> Start {isProgramFile(path) && nameOf(path)}
        </Button>
        <input
          aria-label="Arguments"
          placeholder="arguments"
          value={args}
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
      {running.length > 0 && (
        <ul className={styles.running} aria-label="Running programs">
          {running.map(({ name }) => (
            <li key={name}>
              <Button size="small" aria-label={`Stop ${name}`} onClick={() => perform(stop(name, { only: true }))}>
                <Square size={10} fill="currentColor" aria-hidden /> Stop {name}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
