import { useMemo, useState } from 'react';
import { DEFINITION, EXPECTED, HARMLESS } from '../../../authoring/studio/labs/lab-files.ts';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { CodeEditor } from '../../workbench/editor/code-editor.tsx';
import editor from '../studio/editor.module.css';
import { ProblemList } from '../studio/problem-list.tsx';
import type { FormProblem } from './forms/form-context.ts';
import type { Drafting } from './use-lab-draft.ts';

interface YamlTabProps {
  editorUrl: string;
  drafting: Drafting;
  problems: FormProblem[];
}

/** The files that the forms write. */
export function YamlEditor({ editorUrl, drafting: { files, change }, problems }: YamlTabProps) {
  const [path, setPath] = useState(DEFINITION);
  const [reveal, setReveal] = useState<{ file: string; line: number }>();
  const texts = useMemo(
    () => Object.fromEntries([DEFINITION, EXPECTED, HARMLESS].map((name) => [name, files[name] ?? ''])),
    [files],
  );
  const marks = useMemo(
    () => problems.map(({ line, message }) => ({ file: DEFINITION, line, message, severity: 'error' as const })),
    [problems],
  );
  return (
    <>
      <div className={editor.tools}>
        <Tabs
          label="Files"
          panel="lab-yaml"
          tabs={Object.keys(texts).map((id) => ({ id, label: id }))}
          selected={path}
          onSelect={setPath}
        />
      </div>
      <div {...panelProps('lab-yaml', path)} className={editor.text}>
        <CodeEditor
          editorUrl={editorUrl}
          files={texts}
          path={path}
          marks={marks}
          highlight={reveal}
          onChange={(name, text) => change((old) => ({ ...old, [name]: text }))}
        />
      </div>
      <div aria-live="polite" className={editor.faults}>
        {marks.length > 0 && (
          <ProblemList
            problems={marks}
            onPick={({ file, line }) => {
              setPath(file);
              setReveal({ file, line });
            }}
          />
        )}
      </div>
    </>
  );
}
