'use client';

import { Check, Maximize2, Minimize2, Workflow } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CallSite } from '../../../broker/events.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { Button } from '../../primitives/button.tsx';
import type { LabView } from '../../progress/lab-view.ts';
import type { LabWork, Submission } from '../../progress/use-lab-work.ts';
import { lineMarksOf, ProblemList } from '../details/problem-list.tsx';
import { Topics } from '../parts/explained.tsx';
import parts from '../parts/parts.module.css';
import { useMedia } from '../parts/use-media.ts';
import { RunViewer, type RunViewerHandle } from '../viewer/run-viewer.tsx';
import { CodePane } from './code-pane.tsx';
import { type Compared, Comparison } from './comparison.tsx';
import { GoalList } from './goal-list.tsx';
import { Help } from './help.tsx';
import frame from './outline.module.css';
import { Brief, LabHeader, mainFileOf } from './outline.tsx';
import { useFullWindow } from './use-full-window.ts';
import { type LabRun, useLabRun } from './use-lab-run.ts';
import { Verdict } from './verdict.tsx';
import styles from './workbench.module.css';

/** A draft may be older than the lab: it gains any new file, and read-only files are always the lab's. */
function draftOf({ starter, outline }: LabView, files: SourceFiles): SourceFiles {
  const fixed = Object.entries(starter).filter(([path]) => outline.readOnly.includes(path));
  return { ...starter, ...files, ...Object.fromEntries(fixed) };
}

function flagsOf(run: LabRun | undefined) {
  return (run?.grade.goals ?? []).flatMap(({ met, event, title }) =>
    met || event === undefined ? [] : { event, label: `Missed goal: ${title.replaceAll('`', '')}` },
  );
}

/** The verdict is empty until the first run, so this much room is asked for below its top. */
const VERDICT_HEIGHT_PX = 44;

function bringIntoView(verdict: HTMLElement): void {
  const { top } = verdict.getBoundingClientRect();
  if (top >= 0 && top + VERDICT_HEIGHT_PX <= (window.visualViewport?.height ?? window.innerHeight)) return;
  const isStill = window.matchMedia('(prefers-reduced-motion: reduce)').matches;
  verdict.scrollIntoView({ block: 'nearest', behavior: isStill ? 'instant' : 'smooth' });
}

function Conflict({
  conflict,
  onCompare,
}: {
  conflict: NonNullable<LabWork['conflict']>;
  onCompare(compared: Compared): void;
}) {
  return (
    <div className={styles.conflict}>
      <p role="alert">This lab was changed in another tab or on another device. Which version do you want?</p>
      <Button size="small" onClick={() => onCompare({ name: 'The other version', source: conflict.theirs })}>
        Compare
      </Button>
      <Button size="small" onClick={conflict.keepMine}>
        Keep this one
      </Button>
      <Button size="small" onClick={conflict.takeTheirs}>
        Take the other
      </Button>
    </div>
  );
}

export interface BenchProps {
  lab: LabView;
  work: LabWork;
  /** Shown in the header while the lab fills the window and so hides the page. */
  whileFull?: ReactNode;
  /** Always in the header. */
  controls?: ReactNode;
  /** Above the verdict. */
  note?: ReactNode;
}

/** A whole lab: the editor, the verdict and its goals, help, and the run. */
export function Bench({ lab, work, whileFull, controls, note }: BenchProps) {
  const { outline } = lab;
  const root = useRef<HTMLDivElement>(null);
  const guide = useRef<HTMLDivElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const viewer = useRef<RunViewerHandle>(null);
  const { run, status, refusal, inputs, setup, start, reopen, showSaved, stop } = useLabRun(lab, work);
  const [chosenPath, setPath] = useState(mainFileOf(lab));
  const [site, setSite] = useState<CallSite | null>(null);
  const [compared, setCompared] = useState<Compared>();
  const [wantsFull, setFull] = useState(false);
  const roomy = useMedia('(min-width: 900px) and (min-height: 520px)');
  const full = wantsFull && roomy;
  useFullWindow(root, full, setFull);

  const playHandedIn = useEffectEvent(() => work.frozen && work.submissions[0] && reopen(work.submissions[0]));
  useEffect(() => void playHandedIn(), []);

  const draft = useMemo(() => draftOf(lab, work.files), [lab, work.files]);
  const everyFile = useMemo(() => ({ ...draft, ...inputs }), [draft, inputs]);
  const path = Object.hasOwn(everyFile, chosenPath) ? chosenPath : mainFileOf(lab);
  const flags = useMemo(() => flagsOf(run), [run]);
  // Once a file has been edited, the run's line numbers no longer fit it.
  const marks = useMemo(
    () => lineMarksOf(run?.problems ?? []).filter(({ file }) => run?.files[file] === draft[file]),
    [run, draft],
  );
  const highlight = site && run?.files[site.file] === draft[site.file] ? site : null;

  function followSite(next: CallSite | null) {
    setSite(next && { ...next });
    const typing = root.current?.querySelector('[data-code-surface]:focus-within');
    if (next && !typing) setPath(next.file);
  }
  function openSite(next: CallSite) {
    followSite(next);
    root.current?.querySelector('[data-code-surface]')?.scrollIntoView({ block: 'nearest' });
  }
  function runDraft() {
    if (!work.ready) return;
    if (full) setCompared(undefined);
    guide.current?.scrollTo({ top: 0 });
    if (verdict.current) bringIntoView(verdict.current);
    if (work.frozen && work.submissions[0]) reopen(work.submissions[0]);
    else start(draft);
  }
  function watch(submission: Submission) {
    if (full) setCompared(undefined);
    guide.current?.focus();
    reopen(submission);
  }
  function showEvent(id: number) {
    // The run is behind the comparison, and can take the focus only once that has gone.
    if (full) flushSync(() => setCompared(undefined));
    viewer.current?.show(id);
  }

  const Resize = full ? Minimize2 : Maximize2;
  return (
    <Topics value={lab.topics}>
      <div ref={root} className={`${frame.frame} ${styles.workbench} ${parts.tones}`} data-full={full || undefined}>
        <LabHeader outline={outline}>
          {full && whileFull}
          {work.passed && (
            <span className={styles.passed}>
              <Check size={13} strokeWidth={3} aria-hidden /> Passed
            </span>
          )}
          {controls}
          {roomy && (
            <Button variant="ghost" size="small" onClick={() => setFull(!full)}>
              <Resize size={14} aria-hidden />{' '}
              {full ? (work.submit ? 'Back to the lesson' : 'Back to the page') : 'Fill the window'}
            </Button>
          )}
        </LabHeader>
        {!full && <Brief outline={outline} />}
        <CodePane
          editorUrl={lab.editorUrl}
          files={everyFile}
          path={path}
          ready={work.ready}
          isReadOnly={(file) => work.frozen || outline.readOnly.includes(file) || Object.hasOwn(inputs, file)}
          saveState={work.saveState}
          running={status.phase === 'running'}
          highlight={highlight}
          marks={marks}
          onChange={(file, text) => work.setFiles({ ...draft, [file]: text })}
          onPath={setPath}
          onRun={runDraft}
          onStop={stop}
        />
        <section
          ref={guide}
          aria-label="Results"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          className={`${frame.guideSide} ${styles.guide}`}
        >
          {note}
          {work.conflict && <Conflict conflict={work.conflict} onCompare={setCompared} />}
          <Verdict ref={verdict} run={run} status={status} refusal={refusal} work={work} onReopen={watch} />
          <div className={styles.problems}>
            <ProblemList problems={run?.problems ?? []} onOpenSite={openSite} onEvent={showEvent} />
          </div>
          <GoalList outline={outline} results={run?.grade.goals} onEvent={showEvent} />
          {full && run && (
            <div className={styles.task}>
              <Brief outline={outline} />
            </div>
          )}
        </section>
        <div className={styles.help}>
          {' '}
          <Help
            lab={lab}
            work={work}
            everyFile={everyFile}
            setup={setup}
            onCompare={setCompared}
            onReopen={watch}
            onSavedRun={showSaved}
          />
        </div>
        {compared && (
          <Comparison key={compared.name} {...compared} mine={draft} onClose={() => setCompared(undefined)} />
        )}
        <div className={styles.run} hidden={full && compared !== undefined}>
          {run ? (
            <RunViewer
              ref={viewer}
              replay={run.replay}
              topics={lab.topics}
              flags={flags}
              fill={full}
              autoplay
              onSite={followSite}
              onOpenSite={openSite}
            />
          ) : (
            <>
              {full && <Brief outline={outline} />}
              <p className={styles.invitation}>
                <Workflow size={18} aria-hidden /> Run your code to watch every message move through the broker.
              </p>
            </>
          )}
        </div>
      </div>
    </Topics>
  );
}
