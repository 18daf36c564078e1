import { availableParallelism } from 'node:os';
import { checkContent } from '../authoring/check-content.ts';
import type { CheckContext } from '../authoring/check-lab.ts';
import { describeRuling, describeRulings } from '../authoring/real-broker/rulings.ts';
import { COMMAND_NAMES, parseTarget, type Target } from '../authoring/real-broker/target.ts';
import { asLine, type Remark } from '../authoring/remark.ts';
import { scopeOf } from '../authoring/scope.ts';
import { installed } from '../hosts/node/installation.ts';
import { ownContentDirs } from '../hosts/node/settings.ts';
import { GraderPool } from '../hosts/pool/grader-pool.ts';
import { counted } from '../words/counted.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, text, userPath, wholeNumber } from './command.ts';
import { scratchFolder } from './files.ts';

const help = `Usage: warren check [DIR] [--strict] [--seeds N] [--no-mutants] [--broker URL]

Validates content, and plays every lab, runnable example and prediction. DIR is
a folder of courses, a course, a lesson or a lab. Without it, the shipped course
and those in WARREN_CONTENT are checked. Each solution is also made unsafe in
small ways, and any such mutant that still passes is reported.

  --strict      treat warnings as errors
  --seeds N     grade each answer with seeds 1 to N (default 3)
  --no-mutants  leave the mutants out, for a quicker check

Each problem is one line that starts with file:line. Exits 1 if there is an error.

With --broker, examples and solutions are also played on a real RabbitMQ. They run
under plain Node, with your rights, so use it only on content that you trust.

  --broker URL        amqp://USER:PASSWORD@HOST:PORT/VHOST, once for each node. The
                      virtual host must be empty, and its name start with "warren"
  --max-wait SECONDS  the longest that one step may take (default 70)
  --rabbitmqctl CMD   for steps that use it, and to make sure that the host is empty
  --restart CMD       restarts the whole broker
  --stop-node CMD, --kill-node CMD, --start-node CMD
                      for restarts, crashes and node faults; {node} is 1, 2 or 3

A CMD is split into words, and run without a shell.`;

const MAX_SEEDS = 1000;
const MAX_GRADERS = 8;

function optionsFrom(args: string[]) {
  const { values, positionals } = parseOptions(args, {
    strict: { type: 'boolean' },
    'no-mutants': { type: 'boolean' },
    seeds: text,
    broker: { type: 'string', multiple: true },
    'max-wait': text,
    rabbitmqctl: text,
    restart: text,
    'stop-node': text,
    'kill-node': text,
    'start-node': text,
  });
  if (positionals.length > 1) throw new Refusal('name one folder at most');
  const stray = [...COMMAND_NAMES, 'max-wait' as const].find((name) => values[name] !== undefined);
  if (stray && !values.broker) throw new Refusal(`--${stray} goes with --broker`);
  const maxWaitMs = 1000 * wholeNumber('--max-wait', values['max-wait'] ?? '70', 1, 86_400);
  return {
    dirs: positionals.length > 0 ? positionals.map(userPath) : [...ownContentDirs(), installed('content')],
    isStrict: values.strict === true,
    withMutants: !values['no-mutants'],
    seedCount: wholeNumber('--seeds', values.seeds ?? '3', 1, MAX_SEEDS),
    target: values.broker && parseTarget(values.broker, values, maxWaitMs),
  };
}

async function checkOnEngine(dirs: string[], context: CheckContext, isStrict: boolean): Promise<boolean> {
  for (const dir of dirs) scopeOf(dir);
  const results = await Promise.all(dirs.map((dir) => checkContent(dir, context)));
  const found = results.flatMap((result) => result.remarks);
  const notes = found.filter(({ severity }) => severity === 'note');
  const remarks = found
    .filter(({ severity }) => severity !== 'note')
    .map((remark): Remark => (isStrict ? { ...remark, severity: 'error' } : remark));
  for (const remark of [...remarks, ...notes]) console.log(asLine(remark, remark.severity, remark.message));

  const total = (key: 'lessonCount' | 'labCount') => results.reduce((sum, result) => sum + result[key], 0);
  const errorCount = remarks.filter(({ severity }) => severity === 'error').length;
  const scope = `${counted(total('lessonCount'), 'lesson')} and ${counted(total('labCount'), 'lab')}`;
  const outcome = `${counted(errorCount, 'error')}, ${counted(remarks.length - errorCount, 'warning')}`;
  console.log(`Checked ${scope}: ${remarks.length > 0 ? outcome : 'no problems'}.`);
  return errorCount === 0;
}

/** Reaches the broker at once, so that a wrong address is not found out only after the whole check. */
async function prepareRealCheck(target: Target) {
  const [{ Referee }, { playsIn }] = await Promise.all([
    import('../authoring/real-broker/referee.ts'),
    import('../authoring/real-broker/plays.ts'),
  ]);
  const referee = await Referee.at(target);
  return async (dirs: string[], cacheDir: string): Promise<boolean> => {
    const rulings = [];
    for (const dir of dirs) {
      for (const play of await playsIn(scopeOf(dir), cacheDir)) {
        const ruling = await referee.rule(play);
        console.log(describeRuling(ruling));
        rulings.push(ruling);
      }
    }
    console.log(describeRulings(rulings, `RabbitMQ ${referee.version}`));
    return rulings.every(({ result }) => result !== 'different');
  };
}

export const command: Command = {
  help,
  async run(args) {
    const { dirs, isStrict, withMutants, seedCount, target } = optionsFrom(args);
    const checkOnBroker = target && (await prepareRealCheck(target));
    const seeds = Array.from({ length: seedCount }, (_, index) => index + 1);
    const pool = new GraderPool({ size: Math.min(MAX_GRADERS, availableParallelism()) });
    const cacheDir = scratchFolder();
    try {
      const isSound = await checkOnEngine(dirs, { pool, cacheDir, seeds, withMutants }, isStrict);
      const isTrue = (await checkOnBroker?.(dirs, cacheDir)) ?? true;
      return isSound && isTrue ? 0 : 1;
    } finally {
      pool.close();
    }
  },
};
