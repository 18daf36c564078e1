import { COMMON_ARGUMENTS } from '../../broker/queues/keys.ts';
import { packagesUsedBy } from '../../sandbox/packages.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { lineAt } from '../../sandbox/source-text.ts';
import type { Explanation, Nudge, Topic } from './explanation.ts';
import { lastOffsetOf, SourceScan } from './source-scan.ts';
import { nearest } from './spelling.ts';

type Slip = Omit<Nudge, 'site'> & { offset: number };

interface OptionRules {
  /** Which argument holds the options, from 0. */
  position: number;
  known: string[];
  /** Mistakes that are more than spelling. */
  confusions: [keys: RegExp, advice: string, topic: Topic][];
}

const words = (text: string) => text.split(' ');

const PUBLISHING: Omit<OptionRules, 'position'> = {
  known: words(
    'expiration userId CC BCC mandatory persistent deliveryMode contentType contentEncoding headers priority correlationId replyTo messageId timestamp type appId',
  ),
  confusions: [
    [/^durable$/, 'Queues are `durable`; messages are `persistent`.', 'persistence'],
    [/ttl$|^expir(es|e|y|esIn)$/i, 'The TTL of one message is `expiration`, in milliseconds.', 'ttl'],
  ],
};

const CONSUMING: OptionRules['confusions'] = [
  [/^(auto_?ack|ack)$/i, 'amqplib calls automatic acknowledgement `noAck`.', 'acks'],
  [/^prefetch/, 'Call `channel.prefetch(count)` before you consume.', 'acks'],
  [/offset$/i, "It belongs inside `arguments`, as `'x-stream-offset'`.", 'streams'],
];

const OPTIONS: Record<string, OptionRules> = {
  sendToQueue: { position: 2, ...PUBLISHING },
  publish: { position: 3, ...PUBLISHING },
  consume: {
    position: 2,
    known: words('consumerTag noLocal noAck exclusive priority arguments'),
    confusions: CONSUMING,
  },
  assertExchange: {
    position: 2,
    known: words('durable internal autoDelete alternateExchange arguments'),
    confusions: [],
  },
  assertQueue: {
    position: 1,
    known: words(
      'exclusive durable autoDelete arguments messageTtl expires deadLetterExchange deadLetterRoutingKey maxLength maxPriority overflow queueMode',
    ),
    confusions: [
      [/^persistent$/, 'Queues are `durable`; `persistent` is set on each message as you publish it.', 'persistence'],
      [/^(ttl|expiration)$/i, 'The TTL for every message in a queue is `messageTtl`.', 'ttl'],
      [/^(type|quorum)$/, "The type goes inside `arguments`, as `'x-queue-type'`.", 'queue-types'],
      [/^args$/, 'Did you mean `arguments`?', 'declaring'],
    ],
  },
};

/** amqp-connection-manager has amqplib's names, but its own options, and other calls give promises. */
const MANAGER = {
  options: words('sendToQueue.timeout publish.timeout consume.prefetch'),
  immediate: words('connect createChannel'),
};

function adviceOn(key: string, method: string, { known, confusions }: OptionRules): Explanation {
  const confusion = confusions.find(([keys]) => keys.test(key));
  if (confusion) return { text: confusion[1], topic: confusion[2] };
  const meant = nearest(key, known);
  if (meant) return { text: `Did you mean \`${meant}\`?` };
  const argument = method === 'assertQueue' && nearest(key, COMMON_ARGUMENTS);
  if (argument) return { text: `It belongs inside \`arguments\`, as \`'${argument}'\`.`, topic: 'declaring' };
  return {
    text: known.includes('headers') ? 'Keys of your own belong inside `headers`.' : 'Check its name and place.',
  };
}

function* unknownOptions(scan: SourceScan, hasManager: boolean): Generator<Slip> {
  for (const [method, rules] of Object.entries(OPTIONS)) {
    const calls = [...scan.code.matchAll(new RegExp(`\\.${method}\\(`, 'g'))];
    const options = calls.flatMap((call) => scan.itemsIn(lastOffsetOf(call))[rules.position] ?? []);
    for (const literal of new Set(options.flatMap((value) => scan.literalOf(value) ?? []))) {
      for (const { text: key, offset } of scan.keysOf(literal)) {
        if (rules.known.includes(key) || (hasManager && MANAGER.options.includes(`${method}.${key}`))) continue;
        const advice = adviceOn(key, method, rules);
        const text = `amqplib ignores options that it does not know, with no warning. ${advice.text}`;
        yield { title: `\`${method}\` has no option \`${key}\``, text, topic: advice.topic, offset };
      }
    }
  }
}

const UNAWAITED_RESULT =
  /(?:const|let|var)\s+(\w+|\{[^{}]*\})\s*=\s*(?:\w+\.)?(connect|createChannel|createConfirmChannel|assertQueue|checkQueue)\(/g;

/** Where each name is last used as a value with members, and not as a promise. */
const lastUses = (code: string) =>
  new Map(Array.from(code.matchAll(/\b(\w+)\.(?!then|catch|finally)/g), ({ 1: name, index }) => [name, index]));

function* missingAwaits(scan: SourceScan, hasManager: boolean): Generator<Slip> {
  const { code } = scan;
  if (code.includes('callback_api')) return;
  const uses = lastUses(code);
  for (const match of code.matchAll(UNAWAITED_RESULT)) {
    const [, variable = '', method = ''] = match;
    if (hasManager && MANAGER.immediate.includes(method)) continue;
    const end = scan.endOf(lastOffsetOf(match));
    const usedAsValue = variable.startsWith('{') || (uses.get(variable) ?? -1) >= end;
    if (!usedAsValue || /^\s*\./.test(code.slice(end))) continue;
    const text = `\`${method}\` gives a promise, and the code goes on to use it as if it were the result. Write \`await\` before the call.`;
    yield { title: `A missing \`await\` before \`${method}\``, text, offset: match.index, isCause: true };
  }
  for (const match of code.matchAll(/^[ \t]*\w+\.waitForConfirms\(\)(?!\s*\.)/gm)) {
    const text = 'Without `await`, the program carries on before the broker has confirmed anything.';
    yield { title: 'A missing `await` before `waitForConfirms`', text, topic: 'confirms', offset: match.index };
  }
}

function* awaitedPublish(scan: SourceScan, hasManager: boolean): Generator<Slip> {
  const { code } = scan;
  if (hasManager || code.includes('.waitForConfirms(')) return;
  for (const match of code.matchAll(/\bawait\s+(?:\w+\.)+(sendToQueue|publish)\(/g)) {
    const [, method] = match;
    // A `publish` with fewer arguments is a function of the student's own.
    if (method === 'publish' && scan.itemsIn(lastOffsetOf(match)).length < 3) continue;
    const text = `\`${method}\` returns a boolean, not a promise, so the program carries on before the broker has the message. To wait for that, publish on a channel from \`createConfirmChannel()\`, then \`await channel.waitForConfirms()\`.`;
    yield { title: `\`await\` before \`${method}\` waits for nothing`, text, topic: 'confirms', offset: match.index };
    return;
  }
}

function* confirmsOnPlainChannel({ code }: SourceScan, hasManager: boolean): Generator<Slip> {
  const offset = code.indexOf('.waitForConfirms(');
  if (offset < 0 || hasManager || !code.includes('.createChannel(') || code.includes('.createConfirmChannel(')) return;
  const text = 'Only a channel from `createConfirmChannel()` has `waitForConfirms`.';
  yield { title: 'This channel has no confirms', text, topic: 'confirms', offset, isCause: true };
}

/** More would be no help to read. */
const MOST_SLIPS_A_FILE = 20;

function* slipsIn(scan: SourceScan, hasManager: boolean): Generator<Slip> {
  for (const find of [missingAwaits, confirmsOnPlainChannel, unknownOptions, awaitedPublish])
    yield* find(scan, hasManager);
}

/** Slips that leave no trace in the broker, because amqplib never sends them. */
export function sourceNudges(files: SourceFiles): Nudge[] {
  const hasManager = packagesUsedBy(files).includes('amqp-connection-manager');
  return Object.entries(files).flatMap(([file, source]) => {
    if (!/\.[cm]?[jt]s$/.test(file)) return [];
    const nudges: Nudge[] = [];
    for (const { offset, ...slip } of slipsIn(new SourceScan(source), hasManager)) {
      nudges.push({ ...slip, site: { file, line: lineAt(source, offset) } });
      if (nudges.length === MOST_SLIPS_A_FILE) break;
    }
    return nudges;
  });
}
