// What stands beside the forms: the lab as a student reads it, its data, or an answer played against it.
import { Dices, LoaderCircle } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { dataFor } from '../../../grader/grade-lab.ts';
import type { LabReport } from '../../../grader/report.ts';
import { getRunner } from '../../../hosts/browser/runner.ts';
import type { LabData } from '../../../lab-format/read/data.ts';
import { readLab } from '../../../lab-format/read/lab.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { messageOfError } from '../../kit/message-of-error.ts';
import { Badge, EmptyState, ErrorLine } from '../../kit/status.tsx';
import { ProblemList } from '../../workbench/details/problem-list.tsx';
import { GoalList } from '../../workbench/lab/goal-list.tsx';
import { Brief, GoalRow, Goals, LabHeader } from '../../workbench/lab/outline.tsx';
import { flagsOf, shownPlayOf } from '../../workbench/lab/shown-play.ts';
import { useHasPanes } from '../../workbench/lab/use-panes.ts';
import { RunViewer } from '../../workbench/viewer/run-viewer.tsx';
import { type Answer, shownFiles } from './answers.ts';
import { AnswerSelect } from './code-tab.tsx';
import type { BuilderView } from './lab-view.ts';
import styles from './preview.module.css';
import type { Sound } from './use-reading.ts';

const ITEMS_SHOWN = 8;

export function BriefPreview({ sound: { outline } }: { sound: Sound }) {
  return (
    <>
      <p className={styles.bar}>What students read</p>
      <div className={styles.brief}>
        <LabHeader outline={outline} />
        <Brief outline={outline} tabIndex={undefined} />
        <Goals>
          {outline.goals.map(({ id, title }) => (
            <GoalRow key={id} title={title} />
          ))}
        </Goals>
      </div>
    </>
  );
}

function linesOf(value: unknown): string {
  const items = Array.isArray(value) ? value : [value];
  const more = items.length > ITEMS_SHOWN ? [`and ${items.length - ITEMS_SHOWN} more`] : [];
  return [...items.slice(0, ITEMS_SHOWN).map((item) => JSON.stringify(item).slice(0, 300)), ...more].join('\n');
}

function drawn(file: LabFile, seed: number): [string, unknown][] | string {
  try {
    return [...(dataFor(readLab(file).lab, seed) as LabData).values];
  } catch (error) {
    return messageOfError(error);
  }
}

export function DataPreview({ file }: { file: LabFile }) {
  const [seed, setSeed] = useState(1);
  const values = useMemo(() => drawn(file, seed), [file, seed]);
  return (
    <>
      <p className={styles.bar}>
        What one student gets in the usual play
        <Button size="small" onClick={() => setSeed(seed + 1)}>
          <Dices size={14} aria-hidden /> Another student
        </Button>
      </p>
      <div className={styles.padded}>
        {typeof values === 'string' ? (
          <ErrorLine error={values} />
        ) : values.length === 0 ? (
          <EmptyState title="No data yet">
            With data that differs by student, an answer cannot be hard-coded.
          </EmptyState>
        ) : (
          <dl className={styles.data}>
            {values.map(([name, value]) => (
              <div key={name}>
                <dt>
                  <code>${name}</code> {Array.isArray(value) && counted(value.length, 'item')}
                </dt>
                <dd>{linesOf(value)}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </>
  );
}

/** Plays the usual play whenever the lab or the answer changes. The last result stays until the next is there. */
function useUsualPlay(runnerUrl: string, moduleUrl: string | undefined, files: SourceFiles) {
  const source = JSON.stringify(files);
  const [played, setPlayed] = useState<{ moduleUrl: string; source: string; report?: LabReport; failure?: string }>();
  useEffect(() => {
    if (!moduleUrl) return;
    let isWanted = true;
    // Stopping a run would cost the worker, so one that is no longer wanted is left to end.
    getRunner(runnerUrl)
      .runLab({ moduleUrl, files: JSON.parse(source), seed: 1 })
      .then(
        (report) => isWanted && setPlayed({ moduleUrl, source, report }),
        (error) => isWanted && setPlayed({ moduleUrl, source, failure: messageOfError(error) }),
      );
    return () => {
      isWanted = false;
    };
  }, [runnerUrl, moduleUrl, source]);
  const { report, failure } = played ?? {};
  const shown = useMemo(
    () =>
      played?.report && {
        ...shownPlayOf(played.report.log, JSON.parse(played.source), played.report),
        flags: flagsOf(played.report, undefined),
      },
    [played],
  );
  return {
    report,
    shown,
    failure: failure ?? report?.labFault,
    isBusy: !played || played.moduleUrl !== moduleUrl || played.source !== source,
  };
}

interface PlayPreviewProps {
  view: BuilderView;
  files: LabFiles;
  answers: Answer[];
  sound: Sound;
  moduleUrl: string | undefined;
  shows: 'replay' | 'goals';
  folder: string;
  onChoose(folder: string): void;
  /** Takes the author to the workbench, with this answer. */
  onOpen(): void;
}

export function PlayPreview({
  view: { site },
  files,
  answers,
  sound,
  moduleUrl,
  shows,
  folder,
  onChoose,
  onOpen,
}: PlayPreviewProps) {
  const hasPanes = useHasPanes();
  const source = shownFiles(files, folder, 'javascript', sound.outline.readOnly);
  const { report, shown, failure, isBusy } = useUsualPlay(site.runnerUrl, moduleUrl, source);
  const met = report?.goals.filter((goal) => goal.met).length;
  const problems = shown?.problems.filter(({ kind }) => kind !== 'nudge') ?? [];
  return (
    <>
      <div className={styles.bar}>
        <span>The usual play of</span>
        <AnswerSelect answers={answers} folder={folder} onChoose={onChoose} />
        <span role="status" aria-label="Usual play" className={styles.outcome}>
          {isBusy ? (
            <>
              <LoaderCircle size={14} aria-hidden /> Playing…
            </>
          ) : (
            report && (
              <Badge tone={report.passed ? 'good' : 'bad'}>
                {met} of {counted(report.goals.length, 'goal')} met
              </Badge>
            )
          )}
        </span>
      </div>
      {failure && (
        <div className={styles.padded}>
          <ErrorLine error={failure} />
        </div>
      )}
      {shows === 'replay' && problems.length > 0 && (
        <div className={styles.problem}>
          <ProblemList problems={problems.slice(0, 1)} onOpenSite={onOpen} />
        </div>
      )}
      {shows === 'replay' && shown && (
        <div className={styles.replay}>
          <RunViewer
            replay={shown.replay}
            topics={site.topics}
            flags={shown.flags}
            fill={hasPanes}
            onOpenSite={onOpen}
          />
        </div>
      )}
      {shows === 'goals' && (
        <div className={styles.goals}>
          <ProblemList problems={problems} onOpenSite={onOpen} />
          <GoalList outline={sound.outline} results={report?.goals} isBusy={isBusy} onMoment={onOpen} />
        </div>
      )}
    </>
  );
}
