'use client';

import { Check, Maximize2, Minimize2, Workflow } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { CallSite } from '../../../broker/events.ts';
import { Button } from '../../kit/button.tsx';
import { Badge } from '../../kit/status.tsx';
import { atLeast } from '../../kit/theme/breakpoints.ts';
import { useMedia } from '../../kit/use-media.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { ProblemList } from '../details/problem-list.tsx';
import { Topics } from '../parts/explained.tsx';
import parts from '../parts/parts.module.css';
import { RunViewer, type RunViewerHandle } from '../viewer/run-viewer.tsx';
import { CodePane } from './code-pane.tsx';
import { type Compared, Comparison } from './comparison.tsx';
import { Conflict } from './conflict.tsx';
import { GoalList } from './goal-list.tsx';
import { Help } from './help.tsx';
import frame from './outline.module.css';
import { Brief, LabHeader } from './outline.tsx';
import { useFullWindow } from './use-full-window.ts';
import { type LabRun, useLabRun } from './use-lab-run.ts';
import { useShownCode } from './use-shown-code.ts';
import { Verdict } from './verdict.tsx';
import styles from './workbench.module.css';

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

function ResizeButton({ full, isInLesson, onClick }: { full: boolean; isInLesson: boolean; onClick(): void }) {
  const Icon = full ? Minimize2 : Maximize2;
  const wayBack = isInLesson ? 'Back to the lesson' : 'Back to the page';
  return (
    <Button variant="ghost" size="small" onClick={onClick}>
      <Icon size={14} aria-hidden /> {full ? wayBack : 'Fill the window'}
    </Button>
  );
}

export interface WorkbenchProps {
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
export function Workbench({ lab, work, whileFull, controls, note }: WorkbenchProps) {
  const { outline } = lab;
  const root = useRef<HTMLDivElement>(null);
  const guide = useRef<HTMLDivElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const viewer = useRef<RunViewerHandle>(null);
  const { run, status, refusal, inputs, setup, start, reopen, showSaved, stop } = useLabRun(lab, work);
  const [compared, setCompared] = useState<Compared>();
  const [wantsFull, setFull] = useState(false);
  const roomy = useMedia(`${atLeast('tablet')} and (height >= 520px)`);
  const full = wantsFull && roomy;
  useFullWindow(root, full, setFull);

  const playHandedIn = useEffectEvent(() => work.frozen && work.submissions[0] && reopen(work.submissions[0]));
  useEffect(() => void playHandedIn(), []);

  const { draft, code, followSite } = useShownCode(lab, work.files, inputs, run, root);
  const flags = useMemo(() => flagsOf(run), [run]);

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

  return (
    <Topics value={lab.topics}>
      <div ref={root} className={`${frame.frame} ${styles.workbench} ${parts.tones}`} data-full={full || undefined}>
        <LabHeader outline={outline}>
          {full && whileFull}
          {work.passed && (
            <Badge tone="good">
              <Check size={13} strokeWidth={3} aria-hidden /> Passed
            </Badge>
          )}
          {controls}
          {roomy && <ResizeButton full={full} isInLesson={work.submit !== undefined} onClick={() => setFull(!full)} />}
        </LabHeader>
        {!full && <Brief outline={outline} />}
        <CodePane
          {...code}
          editorUrl={lab.editorUrl}
          ready={work.ready}
          isReadOnly={(file) => work.frozen || outline.readOnly.includes(file) || Object.hasOwn(inputs, file)}
          saveState={work.saveState}
          running={status.phase === 'running'}
          onChange={(file, text) => work.setFiles({ ...draft, [file]: text })}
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
          <Help
            lab={lab}
            work={work}
            everyFile={code.files}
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
