import { FastForward, Pause, Play, Rocket, RotateCcw } from 'lucide-react';
import { useEffect, useId, useRef, useState, useSyncExternalStore } from 'react';
import type { Release } from '../../../broker/events.ts';
import type { ActionOf } from '../../../grader/live/actions.ts';
import type { Outcome } from '../../../grader/live/outcome.ts';
import { changesBroker, RUNBOOK, withCommand } from '../../../grader/live/runbook.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { Button } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import { CtlConsole } from '../parts/ctl-console.tsx';
import { minutesAndSeconds } from './chart.tsx';
import styles from './drill.module.css';
import { Graphs } from './graphs.tsx';
import { Logs, Services } from './services.tsx';
import { STARTING, SystemStore } from './system-store.ts';

const TICK_MS = 1000;
const SKIP_MS = 30_000;
const QUIET = { variant: 'ghost', size: 'small' } as const;
const TOOLS = [
  { id: 'prompt', label: 'rabbitmqctl' },
  { id: 'logs', label: 'Logs' },
];

export interface LiveSystemProps {
  lab: LabView;
  release: Release;
  draft: SourceFiles;
  /** Missing while the draft cannot be changed. */
  onDraft?(files: SourceFiles): void;
}

/** Whether any of the element is on the screen. One that is hidden is not. */
function useIsSeen() {
  const ref = useRef<HTMLElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries.at(-1)?.isIntersecting ?? false));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, isSeen] as const;
}

function useTicking(store: SystemStore | undefined, isOn: boolean) {
  useEffect(() => {
    if (!store || !isOn) return;
    let isBusy = false;
    const timer = setInterval(async () => {
      if (isBusy || document.hidden) return;
      isBusy = true;
      await store.advance(TICK_MS);
      isBusy = false;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [store, isOn]);
}

const noChanges = () => () => {};

function Running({ lab, release, draft, onDraft, isSeen, onRestart }: LiveSystemProps & RunningProps) {
  const [store, setStore] = useState<SystemStore>();
  const [opening] = useState({ lab, release });
  useEffect(() => {
    const own = new SystemStore(opening.lab, opening.release);
    setStore(own);
    return () => own.close();
  }, [opening]);
  const { log, queues, changedAt, failure } = useSyncExternalStore(
    store?.subscribe ?? noChanges,
    store?.current ?? (() => STARTING),
  );
  const [isPaused, setPaused] = useState(false);
  const [deployed, setDeployed] = useState<Outcome>();
  const [tool, setTool] = useState('prompt');
  const panel = useId();
  const isUp = log !== null && failure === null;
  useTicking(store, isUp && isSeen && !isPaused);

  // The draft may be edited while a command runs.
  const latest = useRef({ draft, onDraft });
  useEffect(() => {
    latest.current = { draft, onDraft };
  });

  if (!store) return null;
  const perform = async (action: ActionOf<'rabbitmqctl'>): Promise<Outcome> => {
    const outcome = await store.perform(action);
    const { draft: files, onDraft: save } = latest.current;
    if (outcome.tone === 'bad' || !changesBroker(action.line) || !save) return outcome;
    save({ ...files, [RUNBOOK]: withCommand(files[RUNBOOK] ?? '', `rabbitmqctl ${action.line}`) });
    return { ...outcome, quote: [outcome.quote, `(Added to ${RUNBOOK}.)`].filter(Boolean).join('\n') };
  };
  const deploy = async () => {
    setDeployed(undefined);
    setDeployed(await store.deploy(draft));
  };
  const notice: Outcome | undefined = failure ? { tone: 'bad', text: `The system has stopped. ${failure}` } : deployed;

  return (
    <>
      <div className={styles.bar}>
        <span role="timer" aria-label="Time since the system started" className={styles.clock}>
          {minutesAndSeconds(log?.endedAt ?? 0)}
        </span>
        <Button {...QUIET} disabled={!isUp} onClick={() => setPaused(!isPaused)}>
          {isPaused ? <Play size={14} aria-hidden /> : <Pause size={14} aria-hidden />} {isPaused ? 'Resume' : 'Pause'}
        </Button>
        <Button {...QUIET} disabled={!isUp} onClick={() => store.advance(SKIP_MS)}>
          <FastForward size={14} aria-hidden /> Skip {SKIP_MS / 1000} s
        </Button>
        <Button {...QUIET} title="Go back to the alert. Your files stay as they are." onClick={onRestart}>
          <RotateCcw size={14} aria-hidden /> Start again
        </Button>
        <Button
          size="small"
          className={styles.deploy}
          disabled={!isUp}
          title={`Run what is new in ${RUNBOOK}, and restart the services with your code`}
          onClick={deploy}
        >
          <Rocket size={14} aria-hidden /> Deploy
        </Button>
      </div>
      <div role="status" aria-label="System" className={styles.notice} data-tone={notice?.tone}>
        {notice && <InlineText text={notice.text} />} {notice?.quote && <samp>{notice.quote}</samp>}
      </div>
      {log ? (
        <>
          <Graphs log={log} queues={queues} changedAt={changedAt} />
          <div className={styles.tools}>
            <Tabs label="Tools" panel={panel} tabs={TOOLS} selected={tool} onSelect={setTool} />
            <Services log={log} />
          </div>
          <div {...panelProps(panel, tool)} className={styles.tool}>
            <div hidden={tool !== 'prompt'} className={styles.prompt}>
              <CtlConsole files={draft} perform={perform} />
            </div>
            {tool === 'logs' && <Logs log={log} />}
          </div>
        </>
      ) : (
        <p className={styles.waiting}>{failure ? 'Choose Start again.' : 'Connecting to the system…'}</p>
      )}
    </>
  );
}

interface RunningProps {
  isSeen: boolean;
  onRestart(): void;
}

/** The system with its fault. It starts when it is first seen, and its clock runs only while it is. */
export function LiveSystem(props: LiveSystemProps) {
  const [root, isSeen] = useIsSeen();
  const [starts, setStarts] = useState(0);
  if (isSeen && starts === 0) setStarts(1);
  const restart = () => {
    // The button that has the focus is about to go.
    root.current?.focus({ preventScroll: true });
    setStarts(starts + 1);
  };
  return (
    <section ref={root} tabIndex={-1} aria-label="Live system" className={styles.system}>
      {starts > 0 && <Running key={`${starts} ${props.release}`} {...props} isSeen={isSeen} onRestart={restart} />}
    </section>
  );
}
