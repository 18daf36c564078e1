import type { Explanation } from './explanation.ts';
import { nearest } from './spelling.ts';
import { named } from './words.ts';

const CONNECTION_METHODS = ['createChannel', 'createConfirmChannel'];
const CHANNEL_METHODS = (
  'assertQueue checkQueue deleteQueue purgeQueue bindQueue unbindQueue assertExchange checkExchange deleteExchange ' +
  'bindExchange unbindExchange publish sendToQueue consume cancel get ack ackAll nack nackAll reject prefetch recover'
).split(' ');
const METHODS = ['connect', 'close', 'waitForConfirms', ...CONNECTION_METHODS, ...CHANNEL_METHODS];

/** What other clients, and the protocol itself, call the same things. */
const OTHER_NAMES = new Map([
  ['declareQueue', 'assertQueue'],
  ['queueDeclare', 'assertQueue'],
  ['createQueue', 'assertQueue'],
  ['declareExchange', 'assertExchange'],
  ['exchangeDeclare', 'assertExchange'],
  ['queueBind', 'bindQueue'],
  ['basicPublish', 'publish'],
  ['basicConsume', 'consume'],
  ['basicAck', 'ack'],
  ['basicQos', 'prefetch'],
]);

function adviceOn(method: string): string {
  const unawaited = 'If it is a promise, an `await` is missing where it was made.';
  if (method === 'waitForConfirms') return `Only a channel from \`createConfirmChannel()\` has it. ${unawaited}`;
  if (CONNECTION_METHODS.includes(method)) return `A connection has one. ${unawaited}`;
  if (/^(?:ack|nack|reject)$/.test(method))
    return `A channel has one, and takes the message: \`channel.${method}(message)\`. ${unawaited}`;
  if (CHANNEL_METHODS.includes(method)) return `A channel has one. ${unawaited}`;
  if (METHODS.includes(method)) return unawaited;
  const meant = OTHER_NAMES.get(nearest(method, [...OTHER_NAMES.keys()]) ?? '') ?? nearest(method, METHODS);
  return meant ? `Did you mean \`${meant}\`?` : `Check the spelling, and what the value is. ${unawaited}`;
}

/** Explains `X.name is not a function`. */
export function explainNotAFunction(message: string): Explanation | undefined {
  const [, owner, method] = /^(.{1,200}?)\??\.([\w$]{1,80}) is not a function/.exec(message) ?? [];
  if (!owner || !method) return undefined;
  return { text: `${named(owner)} has no method called ${named(method)}. ${adviceOn(method)}` };
}
