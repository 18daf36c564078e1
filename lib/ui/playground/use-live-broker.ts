import { useCallback, useEffect, useRef, useState } from 'react';
import type { LiveCommand } from '../../grader/live/commands.ts';
import type { RunLog, TrippedLimit } from '../../grader/report.ts';
import { emptyLog } from '../../grader/run-log.ts';
import type { Step } from '../../grader/story/steps.ts';
import { LiveBroker } from '../../hosts/browser/live-broker.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { messageOfError } from '../kit/message-of-error.ts';
import type { Shared } from '../workbench/playground-link.ts';
import { type Replay, replayOf } from '../workbench/replay.ts';

/** Resolves to the log as it stands after the step, or to null if the broker is gone. */
export type Perform = (step: Step, files?: SourceFiles) => Promise<RunLog | null>;

export interface Live {
  /** Null until the broker is up. */
  replay: Replay | null;
  /** The last limit that a program tripped. */
  limit: TrippedLimit | null;
  /** Why the broker is gone. */
  failure: string | null;
  perform: Perform;
}

const TICK_MS = 250;
/** A tab that was hidden carries on where it was. */
const LONGEST_TICK_MS = 2_000;

/** One broker for the life of the component. Its clock follows the real one, unless it is paused. */
export function useLiveBroker(runnerUrl: string, { nodes, release }: Omit<Shared, 'files'>, isPaused: boolean): Live {
  const broker = useRef<LiveBroker>(null);
  const [state, setState] = useState<Omit<Live, 'perform'>>({ replay: null, limit: null, failure: null });

  const send = useCallback(async (command: LiveCommand) => {
    const live = broker.current;
    const failure = await live?.perform(command).then(() => null, messageOfError);
    if (!live || live !== broker.current) return null;
    const log = { ...live.log, events: [...live.log.events], output: [...live.log.output] };
    const replay = replayOf(log.events.length > 0 ? log : emptyLog(), { live: true });
    const isStart = command.kind === 'step' && command.step.kind === 'start';
    setState((old) => ({ replay, limit: log.limit ?? (isStart ? null : old.limit), failure: failure ?? null }));
    return failure ? null : log;
  }, []);

  useEffect(() => {
    const live = new LiveBroker(runnerUrl, { nodes, release, seed: 1 });
    broker.current = live;
    void send({ kind: 'tick', durationMs: 0 });
    return () => {
      broker.current = null;
      live.close();
    };
  }, [runnerUrl, nodes, release, send]);

  const isTicking = !isPaused && state.replay !== null && state.failure === null;
  useEffect(() => {
    if (!isTicking) return;
    let isCurrent = true;
    let last = performance.now();
    let timer = setTimeout(async function tick() {
      const now = performance.now();
      if (!document.hidden) await send({ kind: 'tick', durationMs: Math.round(Math.min(now - last, LONGEST_TICK_MS)) });
      last = now;
      // A long log takes longer to draw, and is then drawn less often.
      if (isCurrent) timer = setTimeout(tick, Math.max(TICK_MS, 3 * (performance.now() - now)));
    }, TICK_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isTicking, send]);

  const perform = useCallback<Perform>((step, files = {}) => send({ kind: 'step', step, files }), [send]);
  return { ...state, perform };
}
