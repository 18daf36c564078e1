// Stories for programs outside a lab, which has code to tell its own.
import { RESOURCES } from '../../broker/events.ts';
import {
  ALARM_STEPS,
  advance,
  crashBroker,
  killNode,
  loseDisk,
  rabbitmqctl,
  restartBroker,
  run,
  type Step,
  start,
  startNode,
  stop,
  stopNode,
  waitUntilIdle,
} from './steps.ts';

export const isProgramFile = (file: string) => /\.[cm]?[jt]s$/.test(file);

/** What a program is called in the log. */
export const nameOf = (file: string) => file.replace(/^.*\/|\.[cm]?[jt]s$/g, '');

export interface Entry {
  file: string;
  args?: string[];
}

/** Each program starts once the one before it is ready. Then they run together until nothing is left to do. */
export function sideBySide(entries: Entry[]): Step[] {
  return [
    ...entries.map(({ file, args }) => start(file, { as: nameOf(file), args })),
    {
      kind: 'wait',
      until: 'nothing-left',
      withinMs: Number.POSITIVE_INFINITY,
      label: 'Run until nothing is left to do',
    },
  ];
}

const NODE_STEPS = { 'stop-node': stopNode, 'kill-node': killNode, 'start-node': startNode, 'lose-disk': loseDisk };
const WORDS = [
  'run',
  'start',
  'stop',
  'advance',
  'restart',
  'crash',
  ...Object.keys({ ...NODE_STEPS, ...ALARM_STEPS }),
  'rabbitmqctl',
];

function parseStep(text: string, files: string[], nodes: number): Step {
  const [word = '', subject = '', ...args] = text.split(/\s+/);
  const refuse = (needed: string): never => {
    throw new Error(`In the step "${text}", \`${word}\` needs ${needed}.`);
  };
  const file = () => (files.includes(subject) ? subject : refuse(`the title of a code block: ${files.join(', ')}`));
  const number = (max: number, what: string) =>
    /^[1-9]\d*$/.test(subject) && Number(subject) <= max ? Number(subject) : refuse(what);
  switch (word) {
    case 'run':
    case 'start':
      return { run, start }[word](file(), { as: nameOf(subject), args });
    case 'stop':
      return stop(nameOf(file()));
    case 'advance':
      return advance(number(Number.MAX_SAFE_INTEGER, 'a number of milliseconds'));
    case 'restart':
      return restartBroker();
    case 'crash':
      return crashBroker();
    case 'stop-node':
    case 'kill-node':
    case 'start-node':
    case 'lose-disk':
      return NODE_STEPS[word](number(nodes, `a node from 1 to ${nodes}`));
    case 'raise-alarm':
    case 'clear-alarm':
      return ALARM_STEPS[word](RESOURCES.find((resource) => resource === subject) ?? refuse('`memory` or `disk`'));
    case 'rabbitmqctl':
      return rabbitmqctl(text);
    default:
      throw new Error(`"${text}" is not a step. The steps are ${WORDS.join(', ')}.`);
  }
}

/** Reads steps such as "run send.js; restart; run count.js". Throws an Error that says what is wrong. */
export function parseStory(text: string, files: string[], nodes: number): Step[] {
  const lines = text
    .split(/[;\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const steps = lines.map((line) => parseStep(line, files, nodes));
  return steps.some(({ kind }) => kind === 'start') ? [...steps, waitUntilIdle()] : steps;
}
