import type { CallSite, EventOf } from '../../broker/events.ts';
import type { ProgramError } from '../../sandbox/program.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import type { History } from '../history/history.ts';
import type { ProgramRun, RunLog } from '../report.ts';
import { blockNudges } from './alarms.ts';
import { isAbnormalClose } from './describe-event.ts';
import { explainBrokerError, explainProgramError } from './errors.ts';
import type { Explanation, Nudge } from './explanation.ts';
import { type IsOwn, logNudges } from './log-nudges.ts';
import { messageSlips } from './message-slips.ts';
import { MISSED_HEARTBEATS } from './pika-errors.ts';
import { pythonNudges } from './python-nudges.ts';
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

/** Programs that threw the same error at the same line, as two starts of one file do. */
function groupedByError(programs: ProgramRun[]): ProgramRun[][] {
  const groups = new Map<string, ProgramRun[]>();
  for (const program of programs) {
    const { name, message, frames = [] } = program.error ?? {};
    const key = JSON.stringify([name, message, frames[0]?.file ?? program.file, frames[0]?.line]);
    if (!groups.get(key)?.push(program)) groups.set(key, [program]);
  }
  return [...groups.values()];
}

function namesOf(programs: ProgramRun[]): string {
  const names = programs.map(({ name }) => named(name));
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(' and ');
}

function explainError(
  { name, message }: ProgramError,
  ended: ProgramRun['ended'],
  { events }: RunLog,
): Explanation | undefined {
  const wasSilent =
    name === 'StreamLostError' &&
    events.slice(0, ended.eventCount).some((event) => event.type === 'note' && event.topic === 'heartbeat');
  return wasSilent ? { text: MISSED_HEARTBEATS } : (explainProgramError(message, name) ?? explainBrokerError(message));
}

function programProblem(programs: ProgramRun[], closes: Close[], log: RunLog): Problem[] {
  // In the order of their starts, so the moment is the first time that it went wrong.
  const [first] = programs;
  if (!first) return [];
  const { error, ended } = first;
  // A broker error that went uncaught is already told, with its line.
  // Python prints the reply as a literal, which may have backslashes before its quotes.
  const isTold = ({ reason }: Close) => reason && error?.message.replaceAll("\\'", "'").includes(reason.text);
  if (!error || closes.some(isTold)) return [];
  return [
    {
      kind: 'error',
      title: `${namesOf(programs)} stopped with an error`,
      quote: error.message ? `${error.name}: ${error.message}` : error.name,
      why: explainError(error, ended, log),
      site: error.frames[0],
      event: ended.eventCount > 0 ? ended.eventCount - 1 : undefined,
    },
  ];
}

const nudgeProblem = ({ title, text, topic, site, event }: Nudge): Problem => ({
  kind: 'nudge',
  title,
  why: { text, topic },
  site,
  event,
});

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

/** What went wrong in the student's own programs, likely causes and then the earliest first. A slip that a loop repeats is told once. */
export function findProblems(log: RunLog, history: History, files: SourceFiles): Problem[] {
  const own = new Set(log.programs.filter((program) => program.file !== null).map((program) => program.name));
  const isOwn: IsOwn = (event) => own.has(event.actor);
  const closes = log.events
    .filter((event) => event.type === 'channel-closed' || event.type === 'connection-closed')
    .filter((event) => isAbnormalClose(event) && event.reason?.code !== CONNECTION_FORCED)
    .filter((event) => own.has(history.connections.get(event.connection)?.actor ?? event.actor));
  const nudges = [
    ...messageSlips(files),
    ...sourceNudges(files),
    ...pythonNudges(files),
    ...blockNudges(history, isOwn),
    ...logNudges(history, isOwn, log.programs),
  ];
  const programs = groupedByError(log.programs.filter((program) => own.has(program.name)));
  const failures = [...closes.map(brokerProblem), ...programs.flatMap((group) => programProblem(group, closes, log))];
  const problems = [
    ...limitProblem(log),
    ...nudges.filter(({ isCause }) => isCause).map(nudgeProblem),
    ...failures.sort((a, b) => (a.event ?? -1) - (b.event ?? -1)),
    ...nudges.filter(({ isCause }) => !isCause).map(nudgeProblem),
  ];
  const told = new Set<string>();
  return problems.filter(({ title, quote, site }) => {
    const key = JSON.stringify([title, quote, site?.file, site?.line]);
    return !told.has(key) && told.add(key);
  });
}
