import { explainNotAFunction } from './not-a-function.ts';
import { PIKA_RULES } from './pika-errors.ts';
import { explainPikaName } from './pika-names.ts';
import { explainBy, type Rule } from './rules.ts';

// RabbitMQ cuts a reply at 255 bytes, so a long name can end in dots.
const BROKER_RULES: Rule[] = [
  [
    /inequivalent arg 'x-queue-type' for queue '(.*?)(?:' in|\.{3}$)/,
    '`$1` already exists with another type, and a queue keeps its type for life. Declare it as it is, or move to a new queue.',
    'queue-types',
  ],
  [
    /inequivalent arg '(.*?)' for (queue|exchange) '(.*?)(?:' in|\.{3}$)/,
    'The $2 `$3` already exists with a different `$1`. Declaring never changes a $2: it only checks that everything matches. Declare it exactly as it is, or use a new name.',
    'declaring',
  ],
  [
    /invalid property '(.*?)' for queue/,
    'Quorum queues and streams are made to last, so they cannot be `$1`. Only a classic queue can be temporary.',
    'queue-types',
  ],
  [/Cannot declare a server-named queue/, 'A quorum queue or stream needs a name of your own.', 'queue-types'],
  [
    /invalid arg '(.*?)' .* of queue type rabbit_(\w+)_queue/,
    'A $2 queue does not support `$1`. Leave it out, or choose a type that does.',
    'queue-types',
  ],
  [
    /routing_key_but_no_dlx_defined/,
    'A dead-letter routing key needs a dead-letter exchange. Use the empty string for the default exchange.',
    'dead-lettering',
  ],
  [
    /invalid_overflow/,
    '`x-overflow` is one of `drop-head`, `reject-publish` and `reject-publish-dlx`.',
    'length-limits',
  ],
  [/invalid_max_age/, '`x-max-age` is a whole number and a unit (Y, M, D, h, m or s), such as `7D`.', 'streams'],
  [
    /invalid arg '(.*?)' .*unacceptable_type,longstr/,
    '`$1` must be a number, but was sent as a string. Values from the environment or the command line are strings until you convert them.',
    'declaring',
  ],
  [/invalid arg '(.*?)'/, 'The broker does not accept that value for `$1`. Check its type and range.', 'declaring'],
  [
    /invalid expiration '(.*?)'/,
    'An expiration is a whole number of milliseconds, zero or more, with no unit. This one was `$1`.',
    'ttl',
  ],
  [
    /unknown delivery tag 0$/,
    'No delivery has the tag 0, which is what pika sends when it is given none. Name the message: `channel.basic_ack(method.delivery_tag)`.',
    'acks',
  ],
  [
    /unknown delivery tag/,
    'The channel had no such delivery outstanding. The message was acknowledged twice, on another channel than the one that delivered it, or by a consumer that uses automatic acknowledgement.',
    'acks',
  ],
  [
    /NOT_FOUND - no queue '(.*?)(?:' in|\.{3}$)/,
    'There was no queue called `$1` at that moment. Check the spelling, and declare it before you use it. A temporary queue may have been deleted since.',
    'declaring',
  ],
  [
    /NOT_FOUND - no exchange '(.*?)(?:' in|\.{3}$)/,
    'There was no exchange called `$1`. Declare it first. To send straight to a queue, publish to the default exchange, whose name is empty, with the queue’s name as the routing key.',
    'routing',
  ],
  [
    /stopped by supervisor|due to timeout|nodedown|timed out|coordinator unavailable/,
    'A node that this needs was down. A classic queue lives on one node; quorum queues, streams and declarations need a majority of them.',
    'replication',
  ],
  [
    /cannot obtain exclusive access to locked queue '(.*?)(?:' in|\.{3}$)/,
    '`$1` is exclusive to another connection, or this declaration disagrees about whether it is exclusive. A queue that programs share must not be exclusive.',
    'queue-flags',
  ],
  [/in exclusive use/, 'An exclusive consumer must be the only consumer of its queue.', 'queue-flags'],
  [/contains reserved prefix/, 'Names that start with `amq.` belong to the broker. Choose another.', 'declaring'],
  [
    /not permitted on the default exchange/,
    'The default exchange cannot be declared, deleted or bound. Every queue is already reachable through it by name.',
    'routing',
  ],
  [/publish to internal exchange/, 'Only other exchanges can route to an internal exchange.', 'routing'],
  [/unknown exchange type/, 'An exchange is `direct`, `fanout`, `topic` or `headers`, in lower case.', 'routing'],
  [
    /does not have a running replica on the local node/,
    'A stream is read from the node that the consumer is connected to, so it needs a running member there.',
    'streams',
  ],
  [/prefetch count is not set for stream/, 'A stream needs a prefetch count. Set one before you consume.', 'streams'],
  [
    /not supported by stream/,
    'A stream is read by a consumer that has a prefetch count and acknowledges by hand. It cannot be fetched from or purged.',
    'streams',
  ],
  [
    /user_id property set to/,
    'The broker checks `user_id` against the user who is logged in. Use a header for your own ids.',
  ],
  [
    /message size \d+ is larger than/,
    'The broker takes no message over its `max_message_size`. Keep large data elsewhere, and send its address or id.',
  ],
  [/' not empty$/, 'The delete was asked to go ahead only if the queue is empty, and it was not.', 'declaring'],
  [/' in use$/, 'The delete was asked to go ahead only if nothing uses it, and something did.', 'declaring'],
  [/reply consumer cannot acknowledge/, 'Direct reply-to needs a consumer with automatic acknowledgement.', 'acks'],
  [/fast reply consumer does not exist/, 'Consume from `amq.rabbitmq.reply-to` on this channel before you publish.'],
  [
    /The binding key must (?:be an integer|be greater than 0|not exceed)/,
    'A consistent-hash exchange takes a weight in place of a binding key: a whole number from 1, written as text, such as `"1"`.',
    'routing',
  ],
  [
    /hash-header and hash-property are mutually exclusive/,
    'A consistent-hash exchange hashes one thing: the routing key, one header or one property. Keep only one of the two arguments.',
    'routing',
  ],
  [
    /NOT_ALLOWED - vhost (.*) not found/,
    'The broker has no virtual host `$1`. The address in `AMQP_URL` names the right one.',
  ],
  [/attempt to reuse consumer tag/, 'Each consumer on a channel needs a tag of its own.'],
  [
    /CONNECTION_FORCED/,
    'The broker shut down and closed its connections. A program that should carry on must listen for that, and connect again.',
  ],
];

const CLIENT_RULES: Rule[] = [
  [
    /export 'default' in module 'uuid'/,
    "uuid has no default export. Import what you need by name: `import { v4 } from 'uuid'`.",
  ],
  [
    /content is not a buffer/,
    'A message body is bytes, so amqplib wants a Buffer. Wrap text in `Buffer.from(text)`, and an object in `Buffer.from(JSON.stringify(value))`. Check the order of the arguments too: `publish` takes an exchange and a routing key before the body.',
  ],
  [
    /first argument must be (?:one of|of) type string/i,
    '`Buffer.from` takes text or bytes. Turn an object or number into text first: `Buffer.from(JSON.stringify(value))`.',
  ],
  [
    /^(?:Channel|Connection) clos(?:ed|ing)(?: \(.*\))?$|Channel ended, no reply/,
    'The channel or connection was already closed. Either the broker closed it after an earlier error, or your code closed it too soon: look for a missing `await`.',
  ],
  [
    /message nacked/,
    'The broker refused a publish, most often because its queue is full or down. Catch this, and decide whether to try again.',
    'confirms',
  ],
  [
    /Expected ConnectionOpenOk; got <ConnectionClose/,
    'The broker has no virtual host of the name that ends your address. Connect to `process.env.AMQP_URL`, which names the right one.',
  ],
  [/ECONNREFUSED/, 'Nothing was listening there. The node is down, or the address is not `amqp://localhost`.'],
  [
    /Unexpected close|ECONNRESET/,
    'The connection was cut with no goodbye, as when a node crashes. A program that should carry on must listen for `error` and `close`, and connect again.',
  ],
  [
    /property 'fields' of undefined|property 'deliveryTag' of undefined/,
    'If this is an `ack`, `nack` or `reject`, it needs the whole message that the consumer was given, as in `channel.ack(message)`.',
    'acks',
  ],
  [/^unexpected token: 'undefined'/, '`JSON.parse` was given `undefined`. A message’s body is in `message.content`.'],
  [
    /^unexpected token: 'object'/,
    '`JSON.parse` was given an object, or the text `[object Object]`. A message’s body is in `message.content`, and is made with `JSON.stringify`.',
  ],
  [
    /<<"x-[^"]*">>.* are not recognised policy settings/,
    'The policy was not set. A policy’s keys have no `x-` before them: the argument `x-max-length` is `max-length` there.',
  ],
  [
    /property '(?:content|fields|properties)' of null/,
    'A consumer gets `null` in place of a message when the broker cancels it, as when its queue is deleted. Check for that first.',
    'acks',
  ],
];

/** What RabbitMQ's reply text means, and what to do about it. */
export const explainBrokerError = (replyText: string) => explainBy(BROKER_RULES, replyText);

/** The same for an error that the client library or the language raised. */
export const explainProgramError = (message: string, name = 'Error') =>
  explainPikaName(message) ??
  explainBy(PIKA_RULES, `${name}: ${message}`) ??
  explainNotAFunction(message) ??
  explainBy(CLIENT_RULES, message);
