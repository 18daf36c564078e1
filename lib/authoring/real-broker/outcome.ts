// What is compared between the engine and RabbitMQ, and how a difference is put into words.
import { consume, type Incoming, peer } from '../../grader/peers/actions.ts';
import { type Step, start } from '../../grader/story/steps.ts';
import type { TrafficMonitor } from './traffic-monitor.ts';

/** One start of a program, on either broker. */
export interface Witness {
  /** As in the engine's log: `worker`, `worker#2`. */
  name: string;
  tap: TrafficMonitor;
  stdout: string;
  /** Undefined unless it ended by itself. */
  exitCode?: number;
}

/** Lists of lines, each under a heading such as "the output of `worker`". */
export type Outcome = Map<string, string[]>;

/** What the broker or the clock makes up, and so differs from one run to the next. */
const MADE_UP: [RegExp, string][] = [
  [/\bamq\.(gen-|ctag-|rabbitmq\.reply-to\.)[\w+/=.-]+/g, 'amq.$1…'],
  [/\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/g, 'UUID'],
  [/\b\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g, 'TIME'],
  [/\b(1[7-9]|2\d)\d{8}(\d{3})?\b/g, 'TIME'],
  [/\brabbit\w*@[\w.-]+/g, 'rabbit@NODE'],
];

const masked = (text: string) => MADE_UP.reduce((sofar, [pattern, mask]) => sofar.replace(pattern, mask), text);

const sortKeys = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

function deliveriesTo({ deliveries }: TrafficMonitor): string[] {
  const byConsumer = [...deliveries.values()].map((list) =>
    list.map(({ chunks, redelivered }) => masked(`${Buffer.concat(chunks)}${redelivered ? ' (redelivered)' : ''}`)),
  );
  return byConsumer.sort().flat();
}

/** `rivals` consumed from one queue at once. Which of them gets a message is up to timing, so they count as one. */
export function outcomeOf(witnesses: Witness[], rivals: Set<string>): Outcome {
  const outcome: Outcome = new Map();
  for (const { name, tap, stdout, exitCode } of witnesses) {
    const isRival = rivals.has(name);
    const who = (isRival ? [...rivals] : [name]).map((each) => `\`${each}\``).join(' and ');
    const add = (heading: string, lines: string[], inAnyOrder = isRival) => {
      const all = [...(outcome.get(heading) ?? []), ...lines];
      outcome.set(heading, inAnyOrder ? all.sort() : all);
    };
    const { confirmed, nacked, returned } = tap.answers;
    add(`the end of \`${name}\``, [exitCode === undefined ? 'still running' : `exit code ${exitCode}`]);
    add(`the close codes sent to \`${name}\``, tap.closes);
    // rabbitmqctl lists its rows in no fixed order.
    add(`the output of ${who}`, masked(stdout).split('\n').filter(Boolean), isRival || /^rabbitmqctl/.test(name));
    add(`the deliveries to ${who}`, deliveriesTo(tap));
    if (!isRival) add(`the publishes of ${who}`, [`${confirmed} confirmed, ${nacked} nacked, ${returned} returned`]);
  }
  return outcome;
}

/** Empties one queue through an ordinary peer, so that both brokers are asked in the same way. */
export class Drain {
  readonly step: Step;
  private readonly messages: Incoming[] = [];

  constructor(
    readonly queue: string,
    isStream: boolean,
  ) {
    const settle = (message: Incoming) => {
      this.messages.push(message);
      return 'ack' as const;
    };
    const actions = [consume(queue, { prefetch: 500, settle, offset: isStream ? 'first' : undefined })];
    this.step = start(peer('drain', actions));
  }

  addTo(outcome: Outcome, { tap }: Witness): void {
    const heading = `the queue \`${masked(this.queue)}\` at the end`;
    const lines = this.messages.map(({ item, properties }) =>
      masked(JSON.stringify({ body: item, ...properties }, sortKeys)),
    );
    if (tap.closes.length === 0) outcome.set(heading, [...(outcome.get(heading) ?? []), ...lines, 'no more messages']);
  }
}

const MAX_QUOTED = 300;
const quoted = (line: string | undefined) => (line === undefined ? 'nothing' : `\`${line.slice(0, MAX_QUOTED)}\``);

export function differences(engine: Outcome, real: Outcome): string[] {
  return [...new Set([...engine.keys(), ...real.keys()])].flatMap((heading) => {
    const [ours = [], theirs = []] = [engine.get(heading), real.get(heading)];
    const longer = ours.length > theirs.length ? ours : theirs;
    const at = longer.findIndex((_, index) => ours[index] !== theirs[index]);
    if (at < 0) return [];
    const where = longer.length > 1 ? `${heading}, number ${at + 1}` : heading;
    return `In ${where}, Warren has ${quoted(ours[at])} and RabbitMQ has ${quoted(theirs[at])}.`;
  });
}
