import { type RefObject, useMemo, useState } from 'react';
import type { CallSite } from '../../../broker/events.ts';
import type { Problem } from '../../../grader/explain/problems.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import type { LabView } from '../../saving/lab-view.ts';
import { lineMarksOf } from '../details/problem-list.tsx';
import type { Highlight } from '../editor/editor-props.ts';
import { draftOf } from './draft-files.ts';
import { mainFileOf } from './outline.tsx';
import type { LabRun } from './use-lab-run.ts';

/** What the editor under `root` shows: the draft with the lab's inputs, one file of them, and the run's lines in it. */
export function useShownCode(
  lab: LabView,
  saved: SourceFiles,
  inputs: SourceFiles,
  run: LabRun | undefined,
  problems: Problem[],
  root: RefObject<HTMLElement | null>,
) {
  const [chosenPath, setPath] = useState(mainFileOf(lab));
  const [site, setSite] = useState<Highlight | null>(null);
  const draft = useMemo(() => draftOf(lab, saved), [lab, saved]);
  const files = useMemo(() => ({ ...draft, ...inputs }), [draft, inputs]);
  const path = Object.hasOwn(files, chosenPath) ? chosenPath : mainFileOf(lab);
  // Once a file has been edited, the run's line numbers no longer fit it.
  const marks = useMemo(
    () => lineMarksOf(problems).filter(({ file }) => run?.files[file] === draft[file]),
    [run, problems, draft],
  );
  const highlight = site && run?.files[site.file] === draft[site.file] ? site : null;

  /** A replay that nobody asked for leaves the editor where the student was working. */
  function followSite(next: CallSite | null, unasked = false) {
    setSite(next && { ...next, inPlace: unasked });
    const isTyping = root.current?.querySelector('[data-code-surface]:focus-within');
    if (next && !isTyping && !unasked) setPath(next.file);
  }

  return { draft, code: { files, path, marks, highlight, onPath: setPath }, followSite };
}
