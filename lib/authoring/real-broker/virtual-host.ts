// Keeps the virtual host empty between plays, and never deletes what a play did not make.
import type { Channel } from 'amqplib';
import type { BrokerEvent } from '../../broker/events.ts';
import { Refusal } from '../../words/refusal.ts';
import type { Operator } from './operator.ts';
import type { Rehearsal } from './rehearsal.ts';
import type { Names } from './traffic-monitor.ts';

const isBuiltIn = (exchange: string) => exchange === '' || exchange.startsWith('amq.');
const NOT_FOUND = 404;

const notEmpty = ({ target }: Operator, what: string) =>
  new Refusal(
    `the virtual host "${target.vhost}" is not empty: it has ${what}. Name an empty one, or delete this one and add it again.`,
  );

function namesIn(lists: Names[]) {
  return {
    queues: [...new Set(lists.flatMap(({ queues }) => [...queues]))].filter(
      (name) => name !== '' && !name.startsWith('amq.rabbitmq.'),
    ),
    exchanges: [...new Set(lists.flatMap(({ exchanges }) => [...exchanges]))].filter((name) => !isBuiltIn(name)),
  };
}

/** Makes each call on a channel of its own, since a refusal closes it. Gives each one's reply code. */
async function tryEach(operator: Operator, calls: ((channel: Channel) => Promise<unknown>)[]): Promise<number[]> {
  const connection = await operator.connect();
  try {
    const codes: number[] = [];
    for (const call of calls) {
      const channel = await connection.createChannel();
      channel.on('error', () => {});
      codes.push(
        await call(channel).then(
          () => channel.close().then(() => 200),
          ({ code }) => code,
        ),
      );
    }
    return codes;
  } finally {
    await connection.close();
  }
}

/** AMQP cannot list what there is, so this needs rabbitmqctl. */
export async function refuseUnlessEmpty(operator: Operator): Promise<void> {
  if (!operator.target.commands.rabbitmqctl) return;
  const kinds = { queues: 'queue', exchanges: 'exchange', policies: 'policy', operator_policies: 'operator policy' };
  const look = async ([plural, kind]: [string, string]) => {
    const { ok, stdout, stderr } = await operator.rabbitmqctl([`list_${plural}`, '--formatter', 'json']);
    if (!ok) throw new Refusal(`the command of --rabbitmqctl failed: ${stderr}`);
    const names = Array.from(stdout.matchAll(/"name":\s*"((?:[^"\\]|\\.)*)"/g), ([, name = '']) => name);
    const found = names.find((name) => kind !== 'exchange' || !isBuiltIn(name));
    if (found !== undefined) throw notEmpty(operator, `the ${kind} "${found}"`);
  };
  await Promise.all(Object.entries(kinds).map(look));
}

/** Refuses to go on if any name that a play will use is taken. */
export async function refuseTakenNames(operator: Operator, { witnesses }: Rehearsal): Promise<void> {
  const { queues, exchanges } = namesIn(witnesses.map(({ tap }) => tap.mentioned));
  const codes = await tryEach(operator, [
    ...queues.map((name) => (channel: Channel) => channel.checkQueue(name)),
    ...exchanges.map((name) => (channel: Channel) => channel.checkExchange(name)),
  ]);
  const names = [...queues.map((name) => `the queue "${name}"`), ...exchanges.map((name) => `the exchange "${name}"`)];
  const taken = names.find((_, index) => codes[index] !== NOT_FOUND);
  if (taken) throw notEmpty(operator, taken);
}

export async function tidyUp(operator: Operator, declared: Names[], events: BrokerEvent[]): Promise<void> {
  await operator.bringUp();
  const { queues, exchanges } = namesIn(declared);
  await tryEach(operator, [
    ...queues.map((name) => (channel: Channel) => channel.deleteQueue(name)),
    ...exchanges.map((name) => (channel: Channel) => channel.deleteExchange(name)),
  ]);
  for (const event of events) {
    if (event.type !== 'policy-set') continue;
    await operator.rabbitmqctl([event.operator ? 'clear_operator_policy' : 'clear_policy', event.name]);
  }
}
