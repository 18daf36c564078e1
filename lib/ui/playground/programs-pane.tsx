import { Play, Plus, Square, Trash2, Undo2 } from 'lucide-react';
import { useId, useState } from 'react';
import type { CallSite } from '../../broker/events.ts';
import type { NodeState } from '../../grader/history/snapshot.ts';
import type { ProgramRun } from '../../grader/report.ts';
import { isProgramFile, nameOf } from '../../grader/story/plain-stories.ts';
import { start, stop } from '../../grader/story/steps.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Button } from '../primitives/button.tsx';
import { CodeEditor } from '../workbench/editor/code-editor.tsx';
import type { LineMark } from '../workbench/editor/editor-props.ts';
import { panelProps, Tabs } from '../workbench/parts/tabs.tsx';
import styles from './controls.module.css';
import { FileDialog } from './file-dialog.tsx';
import type { Perform } from './use-live-broker.ts';

interface ProgramsPaneProps {
  editorUrl: string;
  files: SourceFiles;
  onFiles(files: SourceFiles): void;
  path: string;
  onPath(path: string): void;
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
  const [isAdding, setIsAdding] = useState(false);
  const [removed, setRemoved] = useState<{ name: string; text: string } | null>(null);
  const [args, setArgs] = useState('');
  const [node, setNode] = useState(1);
  const names = Object.keys(files);
  const canStart = isProgramFile(path) && running.length < MOST_RUNNING;

  function startProgram() {
    const words = Array.from(args.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), ([, ...forms]) => forms.join(''));
    if (canStart) void perform(start(path, { as: nameOf(path), args: words, node, withinMs: 100 }), files);
  }

  function add(name: string, text: string) {
    onFiles({ ...files, [name]: text });
    onPath(name);
    setIsAdding(false);
    setRemoved(null);
  }

  function remove() {
    const { [path]: text = '', ...rest } = files;
    onFiles(rest);
    setRemoved({ name: path, text });
  }

  return (
    <section aria-label="Programs" className={styles.card} data-grows>
      <div className={styles.tabs}>
        <Tabs
          label="Files"
          panel={panel}
          tabs={names.map((name) => ({ id: name, label: name }))}
          selected={path}
          onSelect={onPath}
        />
        {removed && (
          <Button
            variant="ghost"
            size="small"
            iconOnly
            aria-label={`Bring back ${removed.name}`}
            title={`Bring back ${removed.name}`}
            onClick={() => add(removed.name, removed.text)}
          >
            <Undo2 size={15} />
          </Button>
        )}
        <Button
          variant="ghost"
          size="small"
          iconOnly
          aria-label={`Remove ${path}`}
          title={`Remove ${path}`}
          disabled={names.length === 1}
          onClick={remove}
        >
          <Trash2 size={15} />
        </Button>
        <Button
          variant="ghost"
          size="small"
          iconOnly
          aria-label="Add a file"
          title="Add a file"
          onClick={() => setIsAdding(true)}
        >
          <Plus size={16} />
        </Button>
      </div>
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
      <FileDialog open={isAdding} files={files} onAdd={add} onClose={() => setIsAdding(false)} />
    </section>
  );
}
