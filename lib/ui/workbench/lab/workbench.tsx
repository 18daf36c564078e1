'use client';

import { Activity, BookOpenText, Check, Maximize2, Minimize2, Workflow } from 'lucide-react';
import {
  type CSSProperties,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import type { CallSite, Release } from '../../../broker/events.ts';
import { openingOf } from '../../../grader/explore/counterexamples.ts';
import { bringIntoView } from '../../kit/bring-into-view.ts';
import { Button } from '../../kit/button.tsx';
import { Badge } from '../../kit/status.tsx';
import { panelProps, type Tab, Tabs } from '../../kit/tabs.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { ProblemList } from '../details/problem-list.tsx';
import { Topics } from '../parts/explained.tsx';
import parts from '../parts/parts.module.css';
import { RunViewer, type RunViewerHandle } from '../viewer/run-viewer.tsx';
import { CodePane } from './code-pane.tsx';
import { LabComments, SharingNote } from './comments.tsx';
import { type Compared, Comparison } from './comparison.tsx';
import { Conflict } from './conflict.tsx';
import { sameFiles } from './draft-files.ts';
import { drillProblems } from './drill-problems.ts';
import { GoalList } from './goal-list.tsx';
import { Help } from './help.tsx';
import frame from './outline.module.css';
import { Brief, LabHeader } from './outline.tsx';
import { PlayBar } from './play-bar.tsx';
import { PythonNote } from './python-note.tsx';
import { ReleaseSwitch, rememberRelease, useRelease } from './release-switch.tsx';
import { flagsOf, type ShownPlay } from './shown-play.ts';
import { Splitter } from './splitter.tsx';
import { useAfterPaint } from './use-after-paint.ts';
import { type Arrangement, useArrangement } from './use-arrangement.ts';
import { useFullWindow } from './use-full-window.ts';
import { useLabActivity } from './use-lab-activity.ts';
import { useLabRun } from './use-lab-run.ts';
import { useMoment } from './use-moment.ts';
import { useHasPanes } from './use-panes.ts';
import { useShownCode } from './use-shown-code.ts';
import { Verdict } from './verdict.tsx';
import styles from './workbench.module.css';

const LiveSystem = lazy(async () => ({ default: (await import('../drill/live-system.tsx')).LiveSystem }));
const CheckedRun = lazy(async () => ({ default: (await import('../drill/checked-run.tsx')).CheckedRun }));

const sideTab = (id: string, Icon: typeof Workflow, name: string): Tab<string> => ({
  id,
  label: (
    <>
      <Icon size={15} aria-hidden /> {name}
    </>
  ),
});

const BRIEF_TAB = sideTab('brief', BookOpenText, 'Brief');
const SIDE_TABS = [BRIEF_TAB, sideTab('replay', Workflow, 'Replay')];
const DRILL_TABS = [BRIEF_TAB, sideTab('system', Activity, 'Live system'), sideTab('replay', Workflow, 'Last run')];

function ResizeButton({ full, isInLesson, onClick }: { full: boolean; isInLesson: boolean; onClick(): void }) {
  const Icon = full ? Minimize2 : Maximize2;
  const wayBack = isInLesson ? 'Back to the lesson' : 'Back to the page';
  const name = full ? wayBack : 'Fill the window';
  return (
    <Button variant="ghost" size="small" className={styles.resize} title={name} onClick={onClick}>
      <Icon size={14} aria-hidden /> <span>{name}</span>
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
  /** With the results. */
  note?: ReactNode;
  /** For a parent that replaces one workbench with another, and wants it arranged as before. */
  arrangement?: Arrangement;
}

/** A whole lab: the editor, the verdict and its goals, help, and the run. */
export function Workbench({ lab, work, whileFull, controls, note, arrangement }: WorkbenchProps) {
  const { outline } = lab;
  const root = useRef<HTMLDivElement>(null);
  const guide = useRef<HTMLDivElement>(null);
  const verdict = useRef<HTMLDivElement>(null);
  const replayPane = useRef<HTMLDivElement>(null);
  const viewer = useRef<RunViewerHandle>(null);
  const { notes, onRun, onHints } = useLabActivity(lab, work.frozen);
  const { run, status, progress, refusal, inputs, setup, start, reopen, showPlay, showSaved, stop, abandon } =
    useLabRun(lab, work, onRun);
  const release = useRelease(outline);
  const [compared, setCompared] = useState<Compared>();
  const [helpOutlet, setHelpOutlet] = useState<HTMLElement | null>(null);
  const [causeOutlet, setCauseOutlet] = useState<HTMLElement | null>(null);
  const ownArrangement = useArrangement();
  const { wantsFull, setFull, codeShare, setCodeShare } = arrangement ?? ownArrangement;
  const hasPanes = useHasPanes();
  const full = wantsFull && hasPanes;
  useFullWindow(root, full, setFull);

  const playHandedIn = useEffectEvent(() => work.frozen && work.submissions[0] && reopen(work.submissions[0]));
  useEffect(() => void playHandedIn(), []);

  const isDrill = outline.system !== undefined;
  // The explanations of a run would name a drill's cause.
  const keepsCause = isDrill && !run?.grade.passed && !(work.frozen && lab.solutionUrl);
  const problems = useMemo(
    () => (run && keepsCause ? drillProblems(run, lab.starter) : (run?.shown.problems ?? [])),
    [run, keepsCause, lab.starter],
  );
  const { draft, code, followSite } = useShownCode(lab, work.files, inputs, run, problems, root);
  const isOutdated = run !== undefined && !run.reopened && !run.isSaved && !sameFiles(run.files, draft);
  const exploring = status.phase === 'exploring';
  const giveUp = useEffectEvent(abandon);
  useEffect(() => void (exploring && isOutdated && giveUp()), [exploring, isOutdated]);

  // Drawing the picture is the slow part, so the verdict is painted first.
  const drawnRun = useAfterPaint(run);
  const drawn = drawnRun?.shown;
  const flags = useMemo(() => drawnRun && flagsOf(drawnRun.grade, drawnRun.shown.play), [drawnRun]);
  const showMoment = useMoment(drawn, showPlay, showEvent);

  // The pane beside the code turns to each new run, and otherwise shows what the student chose.
  const sidePanel = useId();
  const [choice, setChoice] = useState<{ side: string; at?: ShownPlay }>({ side: 'brief' });
  const side = choice.at === drawn ? choice.side : 'replay';
  const shows = (id: string) => !hasPanes || (side === id && !compared);
  const asPanel = (id: string) => (hasPanes ? { ...(shows(id) && panelProps(sidePanel, id)), hidden: !shows(id) } : {});
  function turnTo(side: string) {
    setChoice({ side, at: drawn });
    if (hasPanes) setCompared(undefined);
  }

  function openSite(next: CallSite) {
    followSite(next);
    root.current?.querySelector('[data-code-surface]')?.scrollIntoView({ block: 'nearest' });
  }
  function makeWayForRun() {
    if (hasPanes) setCompared(undefined);
    guide.current?.scrollTo({ top: 0 });
    bringIntoView(hasPanes ? root.current : verdict.current);
  }
  function runDraft() {
    if (!work.ready) return;
    makeWayForRun();
    if (work.frozen && work.submissions[0]) reopen(work.submissions[0]);
    else start(draft, release);
  }
  /** A run that is on show is made again, since its verdict was the other release's. */
  function switchTo(next: Release) {
    rememberRelease(next);
    if (status.phase === 'running') stop();
    else if (run && work.ready) start(draft, next);
  }
  function watch(submission: Submission) {
    guide.current?.focus({ preventScroll: true });
    makeWayForRun();
    reopen(submission);
  }
  function showEvent(id: number | undefined) {
    // The replay can take the focus only once it is on show.
    flushSync(() => turnTo('replay'));
    if (id === undefined) goToReplay();
    else viewer.current?.show(id);
  }
  function goToReplay() {
    replayPane.current?.focus({ preventScroll: true });
    bringIntoView(replayPane.current, 'start');
  }

  return (
    <Topics value={lab.topics}>
      <div
        ref={root}
        className={`${frame.frame} ${styles.workbench} ${parts.tones}`}
        data-full={full || undefined}
        style={{ '--code-share': codeShare } as CSSProperties}
      >
        <LabHeader outline={outline}>
          {hasPanes && (
            <div className={styles.sideTabs}>
              <Tabs
                label="Beside the code"
                panel={sidePanel}
                tabs={isDrill ? DRILL_TABS : SIDE_TABS}
                selected={side}
                onSelect={turnTo}
              />
            </div>
          )}
          {full && whileFull}
          {work.passed && (
            <Badge tone="good">
              <Check size={13} strokeWidth={3} aria-hidden /> Passed
            </Badge>
          )}
          {!work.frozen && <ReleaseSwitch outline={outline} chosen={release} onChoose={switchTo} />}
          {controls}
          {hasPanes && (
            <ResizeButton
              full={full}
              isInLesson={work.submit !== undefined && !isDrill}
              onClick={() => setFull(!full)}
            />
          )}
        </LabHeader>
        <Brief outline={outline} {...asPanel('brief')} />
        {isDrill && (
          <div className={frame.side} {...asPanel('system')}>
            <Suspense>
              <LiveSystem
                lab={lab}
                release={release}
                draft={draft}
                onDraft={work.ready && !work.frozen ? work.setFiles : undefined}
              />
            </Suspense>
          </div>
        )}
        <CodePane
          {...code}
          editorUrl={lab.editorUrl}
          ready={work.ready}
          isReadOnly={(file) => work.frozen || outline.readOnly.includes(file) || Object.hasOwn(inputs, file)}
          saveState={work.saveState}
          running={status.phase === 'running'}
          exploring={exploring}
          onChange={(file, text) => work.setFiles({ ...draft, [file]: text })}
          onRun={runDraft}
          onStop={stop}
        />
        {hasPanes && <Splitter share={codeShare} onShare={setCodeShare} />}
        <section
          ref={guide}
          aria-label="Results"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          className={`${frame.guideSide} ${styles.guide}`}
        >
          <div className={styles.note} data-after={run && ''}>
            {note}
            {lab.language === 'python' && <PythonNote runnerUrl={lab.runnerUrl} />}
          </div>
          <div className={styles.pinned}>
            <Conflict work={work} onCompare={setCompared} />
            <Verdict
              ref={verdict}
              run={run}
              problems={problems}
              status={status}
              progress={progress}
              refusal={refusal}
              work={work}
              isOutdated={isOutdated}
              onReopen={watch}
              onSwitch={switchTo}
              onWatch={hasPanes || keepsCause ? undefined : goToReplay}
            />
          </div>
          <div ref={setCauseOutlet} className={styles.cause} />
          <LabComments notes={notes} />
          <div className={styles.problems}>
            <ProblemList problems={problems} onOpenSite={openSite} onEvent={showEvent} />
          </div>
          <GoalList
            outline={outline}
            results={run?.grade.goals}
            isOutdated={isOutdated}
            isBusy={exploring}
            isPartial={!exploring && (run?.isPartial || run?.grade.limit?.when !== undefined)}
            onMoment={showMoment}
          />
          <div ref={setHelpOutlet} />
          {notes?.isShared && !work.frozen && <SharingNote />}
        </section>
        <div className={styles.help}>
          <Help
            lab={lab}
            work={work}
            everyFile={code.files}
            setup={setup}
            outlet={helpOutlet}
            causeOutlet={causeOutlet}
            onCompare={setCompared}
            onReopen={watch}
            onSavedRun={showSaved}
            onHints={onHints}
          />
        </div>
        {compared && (
          <Comparison
            key={compared.name}
            {...compared}
            id={sidePanel}
            mine={draft}
            onClose={() => setCompared(undefined)}
          />
        )}
        <div
          ref={replayPane}
          tabIndex={-1}
          aria-busy={drawn !== run?.shown}
          className={frame.side}
          {...asPanel('replay')}
        >
          {drawnRun && <PlayBar grade={drawnRun.grade} play={drawn?.play} onPlay={showPlay} />}
          {drawn && keepsCause ? (
            <Suspense>
              <CheckedRun log={drawn.replay.log} />
            </Suspense>
          ) : drawn ? (
            <RunViewer
              ref={viewer}
              replay={drawn.replay}
              topics={lab.topics}
              flags={flags}
              fill={hasPanes}
              // The old replay holds still, or its frames would delay the new verdict.
              autoplay={status.phase !== 'running' && drawn === run?.shown}
              opensAt={openingOf(drawnRun.grade, drawn.play)}
              onSite={followSite}
              onOpenSite={openSite}
            />
          ) : (
            <p className={styles.invitation}>
              <Workflow size={18} aria-hidden />{' '}
              {isDrill
                ? 'Press Run to have your fix graded.'
                : 'Run your code to watch every message move through the broker.'}
            </p>
          )}
        </div>
      </div>
    </Topics>
  );
}
