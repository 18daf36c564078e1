import { useMemo, useState } from 'react';
import type { CallSite } from '../../broker/events.ts';
import { findProblems } from '../../grader/explain/problems.ts';
import { brokerStateAt } from '../../grader/history/broker-state.ts';
import type { TrippedLimit } from '../../grader/report.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Scrollable } from '../kit/scrollable.tsx';
import { Note } from '../kit/status.tsx';
import { atLeast } from '../kit/theme/breakpoints.ts';
import { useMedia } from '../kit/use-media.ts';
import { lineMarksOf, ProblemList } from '../workbench/details/problem-list.tsx';
import { type TopicLinks, Topics } from '../workbench/parts/explained.tsx';
import type { Shared } from '../workbench/playground-link.ts';
import type { Replay } from '../workbench/replay.ts';
import { RunViewer } from '../workbench/viewer/run-viewer.tsx';
import { BrokerBar } from './broker-bar.tsx';
import { ByHand } from './by-hand.tsx';
import styles from './playground.module.css';
import { ProgramsPane } from './programs-pane.tsx';
import { useLiveBroker } from './use-live-broker.ts';

export interface Surroundings {
  runnerUrl: string;
  editorUrl: string;
  topics: TopicLinks;
}

interface SessionProps extends Surroundings {
  shared: Shared;
  onFiles(files: SourceFiles): void;
}

/** Only what went wrong since a program was last started: the rest is history, and is on the timeline. */
function recentProblems({ log, history }: Replay, limit: TrippedLimit | null) {
  const latest = log.programs.findLast(({ file }) => file !== null);
  if (!latest) return [];
  const since = latest.started.eventCount;
  const programs = log.programs.filter(
    ({ file, ended }) => file !== null && ended.eventCount >= since && ended.at >= latest.started.at,
  );
  const found = findProblems({ ...log, programs, limit }, history, {});
  return found.filter(({ kind, event }) => kind !== 'nudge' && (event ?? since) >= since);
}

/** One broker, from its start until the reader asks for a new one. */
export function Session({ runnerUrl, editorUrl, topics, shared, onFiles }: SessionProps) {
  const { files } = shared;
  const [isPaused, setIsPaused] = useState(false);
  const [chosenPath, setPath] = useState('');
  const [highlight, setHighlight] = useState<CallSite | null>(null);
  const { replay, limit, failure, perform } = useLiveBroker(runnerUrl, shared, isPaused);
  const isRoomy = useMedia(atLeast('laptop'));
  const brokerState = useMemo(() => replay && brokerStateAt(replay.history), [replay]);
  const path = Object.hasOwn(files, chosenPath) ? chosenPath : (Object.keys(files)[0] ?? '');
  const programs = replay?.log.programs.filter(({ file }) => file !== null) ?? [];
  const problems = useMemo(() => (replay ? recentProblems(replay, limit) : []), [replay, limit]);

  function openSite(site: CallSite) {
    setPath(site.file);
    setHighlight({ ...site });
  }

  return (
    <div className={styles.session}>
      <div className={styles.controls}>
        <ProgramsPane
          editorUrl={editorUrl}
          files={files}
          onFiles={onFiles}
          path={path}
          onPath={setPath}
          highlight={highlight}
          marks={lineMarksOf(problems)}
          running={programs.filter(({ outcome }) => outcome === 'running')}
          nodes={brokerState?.nodes ?? []}
          perform={perform}
        />
        <ByHand brokerState={brokerState} perform={perform} />
      </div>
      <section aria-label="The broker" className={styles.broker}>
        {failure && (
          <Note tone="warn" role="alert">
            This broker has stopped. {failure} Your code is kept: choose New broker to go on.
          </Note>
        )}
        {brokerState && !failure && (
          <BrokerBar
            nowMs={replay?.log.endedAt ?? 0}
            nodes={brokerState.nodes}
            isPaused={isPaused}
            onPaused={setIsPaused}
            perform={perform}
          />
        )}
        <div className={styles.problems} aria-live="polite">
          {problems.length > 0 && (
            <Scrollable label="What went wrong" className={styles.problemCards}>
              <Topics value={topics}>
                <ProblemList problems={problems} onOpenSite={openSite} />
              </Topics>
            </Scrollable>
          )}
        </div>
        <div className={styles.viewer}>
          {replay ? (
            <RunViewer replay={replay} topics={topics} fill={isRoomy} onOpenSite={openSite} />
          ) : (
            <p role="status" className={styles.loading}>
              Starting the broker…
            </p>
          )}
        </div>
      </section>
    </div>
  );
}
