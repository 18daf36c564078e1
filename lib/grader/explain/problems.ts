import type { CallSite, EventOf } from '../../broker/events.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { History } from '../history/history.ts';
import type { ProgramRun, RunLog } from '../report.ts';
import { isAbnormalClose } from './describe-event.ts';
import { explainBrokerError, explainProgramError } from './errors.ts';
import type { Explanation } from './explanation.ts';
import { type IsOwn, logNudges } from './log-nudges.ts';
import { sourceNudges } from './source-nudges.ts';
import { named } from './words.ts';

export interface Problem {
  kind: 'limit' | 'error' | 'broker' | 'nudge';
  title: string;
  /** The words of the broker, the runtime or the sandbox, unchanged. */
  quote?: string;
  why?: Explanation;
  site?: CallSite;
  event?: number;
}

const CONNECTION_FORCED = 320;

type Close = EventOf<'channel-closed' | 'connection-closed'>;

function brokerProblem(event: Close): Problem {
  const { code = 0, text = '', method } = event.reason ?? {};
  const closed = event.type === 'channel-closed' ? 'channel' : 'connection';
  return {
    kind: 'broker',
    title: `The broker ${method ? `refused ${named(method)} and ` : ''}closed the ${closed}`,
    quote: `${code} ${text}`,
    why: explainBrokerError(text),
    site: event.site,
    event: event.id,
  };
}

function programProblem({ name, error, ended }: ProgramRun, closes: Close[]): Problem[] {
  // A broker error that went uncaught is already told, with its line.
  if (!error || closes.some(({ reason }) => reason && error.message.includes(reason.text))) return [];
  return [
    {
      kind: 'error',
      title: `${named(name)} stopped with an error`,
      quote: `${error.name}: ${error.message}`,
      why: explainProgramError(error.message) ?? explainBrokerError(error.message),
      site: error.frames[0],
      event: ended.eventCount > 0 ? ended.eventCount - 1 : undefined,
    },
  ];
}

function limitProblem({ limit }: RunLog): Problem[] {
  if (!limit) return [];
  const excuse = limit.name === 'wall-clock' ? ' A very busy computer can cause this too: if so, run it again.' : '';
  return [
    {
      kind: 'limit',
      title: 'The run hit a limit and was stopped',
      why: { text: limit.message + excuse },
      site: limit.site,
    },
  ];
}

/** What went wrong in the student's own programs, gravest first. A slip that a loop repeats is told once. */
export function findProblems(log: RunLog, history: History, files: SourceFiles): Problem[] {
  const own = new Set(log.programs.filter((program) => program.file !== null).map((program) => program.name));
  const isOwn: IsOwn = (event) => own.has(event.actor);
  const closes = log.events
    .filter((event) => event.type === 'channel-closed' || event.type === 'connection-closed')
    .filter((event) => isAbnormalClose(event) && event.reason?.code !== CONNECTION_FORCED)
    .filter((event) => own.has(history.connections.get(event.connection)?.actor ?? event.actor));
  const nudges = [...sourceNudges(files), ...logNudges(history, isOwn)].map(
    ({ text, topic, ...rest }): Problem => ({ kind: 'nudge', why: { text, topic }, ...rest }),
  );
  const problems = [
    ...limitProblem(log),
    ...closes.map(brokerProblem),
    ...log.programs.filter((program) => own.has(program.name)).flatMap((program) => programProblem(program, closes)),
    ...nudges,
  ];
  const told = new Set<string>();
  return problems.filter(({ title, quote, site }) => {
    const key = JSON.stringify([title, quote, site?.file, site?.line]);
    return !told.has(key) && told.add(key);
  });
}
