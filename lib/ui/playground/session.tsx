import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { CallSite } from '../../broker/events.ts';
import { brokerStateAt } from '../../grader/history/broker-state.ts';
import { emptyExperiment } from '../../grader/live/experiment.ts';
import { Button } from '../kit/button.tsx';
import { Scrollable } from '../kit/scrollable.tsx';
import { ErrorLine, Note } from '../kit/status.tsx';
import { atLeast } from '../kit/theme/breakpoints.ts';
import { useMedia } from '../kit/use-media.ts';
import { lineMarksOf, ProblemList } from '../workbench/details/problem-list.tsx';
import { type TopicLinks, Topics } from '../workbench/parts/explained.tsx';
import { RunViewer } from '../workbench/viewer/run-viewer.tsx';
import { BrokerBar } from './broker-bar.tsx';
import { ByHand } from './by-hand.tsx';
import type { Work } from './link.ts';
import { LiveStore, STARTING } from './live-store.ts';
import { Offer } from './offer.tsx';
import styles from './playground.module.css';
import { ProgramsPane } from './programs-pane.tsx';
import { recentProblems } from './recent-problems.ts';
import { PythonLoading, Waiting } from './waiting.tsx';
import type { WorkStore } from './work-store.ts';

export interface Surroundings {
  runnerUrl: string;
  editorUrl: string;
  topics: TopicLinks;
}

interface SessionProps extends Surroundings {
  work: Work;
  generation: number;
  isOffered: boolean;
  store: WorkStore;
}

const NO_BROKER = { subscribe: () => () => {}, current: () => STARTING };

/** A broker for each generation of the work, unless its experiment is only on offer. */
function useLiveStore({ runnerUrl, generation, isOffered, store }: SessionProps): LiveStore | undefined {
  const [opened, setOpened] = useState<{ generation: number; live: LiveStore }>();
  useEffect(() => {
    const { work } = store.current();
    if (!work || isOffered) return;
    const live = new LiveStore(runnerUrl, work.experiment, (...news) => {
      if (store.current().generation === generation) store.setExperiment(...news);
    });
    setOpened({ generation, live });
    return () => live.close();
  }, [runnerUrl, generation, isOffered, store]);
  return opened?.generation === generation ? opened.live : undefined;
}

/** The editor and the controls, beside the broker. */
export function Session(props: SessionProps) {
  const { editorUrl, topics, work, isOffered, store } = props;
  const { files, experiment } = work;
  const live = useLiveStore(props);
  const { subscribe, current } = live ?? NO_BROKER;
  const { replay, replayedMs, isPaused, pythonShare, refusal, failure } = useSyncExternalStore(subscribe, current);
  const [chosenPath, setPath] = useState('');
  const [highlight, setHighlight] = useState<CallSite | null>(null);
  const brokerPane = useRef<HTMLElement>(null);
  const isRoomy = useMedia(atLeast('laptop'));
  const brokerState = useMemo(() => replay && brokerStateAt(replay.history), [replay]);
  const path = Object.hasOwn(files, chosenPath) ? chosenPath : (Object.keys(files)[0] ?? '');
  const problems = useMemo(() => (replay ? recentProblems(replay) : []), [replay]);
  const running = replay?.log.programs.filter(({ file, outcome }) => file !== null && outcome === 'running') ?? [];

  function openSite(site: CallSite) {
    setPath(site.file);
    setHighlight({ ...site });
  }

  /** The button that asks for this goes away, and would take the focus with it. On a phone the pane moves too. */
  function replaceBroker(changes?: Partial<Work>) {
    store.replaceBroker(changes);
    requestAnimationFrame(() => brokerPane.current?.focus());
  }

  const waiting =
    experiment.actions.length > 0 ? (
      <Waiting text="Replaying the experiment…" share={replayedMs / Math.max(1, experiment.clockMs)} />
    ) : (
      <Waiting text="Starting the broker…" />
    );
  return (
    <div className={styles.session}>
      <div className={styles.controls}>
        <ProgramsPane
          editorUrl={editorUrl}
          files={files}
          onFiles={store.setFiles}
          path={path}
          onPath={setPath}
          highlight={highlight}
          marks={lineMarksOf(problems)}
          running={failure ? [] : running}
          nodes={brokerState?.nodes ?? []}
          perform={live && replay && !failure ? live.perform : null}
        >
          <div className={styles.problems} aria-live="polite">
            {replay && pythonShare !== null && <PythonLoading share={pythonShare} />}
            <ErrorLine error={refusal} />
            {problems.length > 0 && (
              <Scrollable label="What went wrong" className={styles.problemCards}>
                <Topics value={topics}>
                  <ProblemList problems={problems} onOpenSite={openSite} />
                </Topics>
              </Scrollable>
            )}
          </div>
        </ProgramsPane>
        {live && <ByHand brokerState={brokerState} files={files} perform={live.perform} />}
      </div>
      <section
        ref={brokerPane}
        tabIndex={-1}
        aria-label="The broker"
        className={styles.broker}
        data-offered={isOffered || undefined}
      >
        {isOffered && (
          <Offer
            experiment={experiment}
            onReplay={() => replaceBroker()}
            onDecline={() => replaceBroker({ experiment: emptyExperiment(experiment) })}
          />
        )}
        {failure && (
          <div className={styles.failure}>
            <Note tone="warn" role="alert">
              This broker has stopped. {failure} Your work is kept: choose New broker to go on.
            </Note>
            {!replay && <Button onClick={() => replaceBroker()}>Try again</Button>}
          </div>
        )}
        {live && replay && brokerState && !failure && (
          <BrokerBar
            nowMs={replay.log.endedAt}
            brokerState={brokerState}
            isPaused={isPaused}
            onPaused={live.setPaused}
            onAdvance={live.advance}
            perform={live.perform}
          />
        )}
        {replay && (
          <div className={styles.viewer}>
            <RunViewer replay={replay} topics={topics} fill={isRoomy} onOpenSite={openSite} />
          </div>
        )}
        {!replay && !failure && !isOffered && (
          <div className={styles.loading}>{pythonShare === null ? waiting : <PythonLoading share={pythonShare} />}</div>
        )}
      </section>
    </div>
  );
}
