import { rabbitmqctl } from '../../broker/ctl/index.ts';
import { shellCommands } from '../../grader/story/shell-commands.ts';
import { checkCommands } from '../../lab-format/read/commands.ts';
import type { Fields, Readers } from '../../lab-format/read/fields.ts';
import type { StepEntry } from '../schema/steps.ts';
import { declarationOf } from './read.ts';
import type { Run } from './run.ts';

const DOWN_FOR_MS = 1500;
const BETWEEN_MESSAGES_MS = 120;
const MOST_MESSAGES = 100;

/** Each does its step, and may return how long to wait before the next. */
function performers(run: Run): Readers<StepEntry, 'do', unknown> {
  const { broker, agenda, recorder } = run.world;
  const after = (delayMs: number, action: () => void) => agenda.add(broker.now + delayMs, action);
  const client = ({ entry }: Fields<{ client: string }>) => run.client(entry.client);
  const node = (f: Fields<{ node?: string | number }>) => f.integer('node', 1, broker.nodes) ?? 1;
  const cycle = (killed: boolean) => (f: Fields<{ downFor?: string | number }>) => {
    const downMs = f.duration('downFor') ?? DOWN_FOR_MS * run.speed;
    broker.stopAll({ killed });
    after(downMs, () => broker.startAll());
    return downMs;
  };
  return {
    publish(f) {
      const [once, copies] = [
        f.list('items', MOST_MESSAGES) ?? [undefined],
        f.integer('copies', 0, MOST_MESSAGES) ?? 1,
      ];
      if (once.length * copies > MOST_MESSAGES) throw f.mistake('copies', `may make at most ${MOST_MESSAGES} messages`);
      const items = Array.from({ length: copies }, () => once).flat();
      const [sender, everyMs] = [client(f), f.duration('every') ?? BETWEEN_MESSAGES_MS * run.speed];
      for (const [index, item] of items.entries()) {
        after(index * everyMs, () => sender.isRunning && !sender.isFrozen && sender.publisher.publish(f, item));
      }
      return items.length * everyMs;
    },
    settle: (f) => client(f).consumer?.settleKept(f.entry.as),
    declareQueue: (f) => client(f).declare(declarationOf(f, f.entry.queue, f.entry.passive)),
    start: (f) => client(f).start(),
    stop: (f) => client(f).stop(),
    kill: (f) => client(f).kill(),
    freeze: (f) => client(f).setFrozen(true),
    thaw: (f) => client(f).setFrozen(false),
    dropConnection(f) {
      for (const { id, actor, ended } of recorder.history.connections.values()) {
        if (actor === f.entry.client && !ended) broker.dropConnection(id);
      }
    },
    restartBroker: cycle(false),
    crashBroker: cycle(true),
    stopNode: (f) => broker.stopNode(node(f)),
    killNode: (f) => broker.killNode(node(f)),
    startNode: (f) => broker.startNode(node(f)),
    loseDisk: (f) => broker.loseDisk(node(f)),
    raiseAlarm: (f) => broker.raiseAlarm(node(f), f.entry.resource),
    clearAlarm: (f) => broker.clearAlarm(node(f), f.entry.resource),
    loseNextConfirm: () => broker.loseNextConfirm(),
    slowDisk: (f) => broker.slowDisk(f.duration('write')),
    rabbitmqctl(f) {
      const lines = f.text('lines', 2000);
      checkCommands(lines);
      run.printed = shellCommands(lines).map(({ text }) => ({
        command: text,
        output: rabbitmqctl(broker, text, run.files).output,
      }));
    },
    pause: (f) => f.duration('for'),
  };
}

/** Does the first step now, and each of the others when the one before it is over. */
export function perform(run: Run, [step, ...rest]: Fields<StepEntry>[]): void {
  if (!step) return;
  const waitMs = step.readBy('do', performers(run));
  run.world.agenda.add(run.world.now + (typeof waitMs === 'number' ? waitMs : 0), () => perform(run, rest));
}
