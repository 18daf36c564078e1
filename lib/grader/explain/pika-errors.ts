import type { Rule } from './rules.ts';

const BODY =
  'If this is a publish, its body is neither text nor bytes. Turn a dict, list or number into text first: `json.dumps(value)`.';

export const MISSED_HEARTBEATS =
  'The broker heard no heartbeats, and cut the connection. pika sends them only while it has control, and `time.sleep` or long work keeps that from it. Wait with `connection.sleep(seconds)`, or call `connection.process_data_events()` as you work.';

/** Matched against `Name: message`, since pika often says everything with the name. */
export const PIKA_RULES: Rule[] = [
  [
    /'pika' has no attribute '(?:DeliveryMode|delivery_mode)'|name 'DeliveryMode' from 'pika|named 'pika\.delivery_mode'/,
    '`pika.DeliveryMode` is right for pika 1.3 and newer, but the pika here is older. Write `delivery_mode=2` for a persistent message, or `1` for a transient one. That works in every version.',
    'persistence',
  ],
  [
    /one AMQP client is pika/,
    'Use `pika.BlockingConnection`, or pika’s `AsyncioConnection` with `asyncio`. To keep another client, run this program on your own machine with `warren lab`.',
  ],
  [
    /^ConnectionBlockedTimeout:/,
    'A memory or disk alarm kept the connection blocked for longer than its `blocked_connection_timeout`. What it had published may still arrive later.',
    'length-limits',
  ],
  [
    /^(?:StreamLostError|AMQPHeartbeatTimeout):/,
    'The connection was cut with no goodbye. Either its node crashed, or the program missed its heartbeats during `time.sleep` or long work. To carry on, catch `pika.exceptions.AMQPConnectionError` and connect again.',
  ],
  [
    /^ChannelWrongStateError:/,
    'The channel was already closed: by the broker after an earlier error, or by your own `close()`, of it or of its connection. A closed channel never reopens, so open another with `connection.channel()`.',
  ],
  [
    /^ConnectionWrongStateError:/,
    'The connection was already closed, by your own `close()` or by an earlier error. Check `connection.is_open` before you close it, and make a new one to carry on.',
  ],
  // pika slices whatever it is given. What a dict makes of that changed in Python 3.12.
  [/^KeyError: slice\(|^TypeError: unhashable type: 'slice'/, BODY],
  [/^TypeError: (?:sequence item \d+: expected a bytes-like object|object of type '\w+' has no len)/, BODY],
  [
    /A non-string value was supplied for self\.expiration/,
    "`expiration` is a number of milliseconds written as a string. Use `expiration='60000'`, or `str(milliseconds)`.",
    'ttl',
  ],
  [/A non-string value was supplied for self\.(\w+)/, 'pika wants `$1` as a string. Convert it with `str(value)`.'],
  [
    /^UnsupportedAMQPFieldException:/,
    'pika cannot put this value in headers or arguments. It takes no `float`, `tuple` or `set`: use an `int`, a `list` or a string.',
  ],
  [
    /^TypeError: \S+\(\) takes .* but 4 were given/,
    'pika calls a consumer with four arguments: `def callback(channel, method, properties, body)`.',
  ],
  [
    /^TypeError: byte indices must be integers|^TypeError: can only concatenate str \(not "bytes"\)|^TypeError: Object of type bytes is not JSON/,
    'A body arrives as bytes. Read it first, with `json.loads(body)` or `body.decode()`.',
  ],
  [
    /required argument is not an integer|'(?:Deliver|GetOk)' object cannot be interpreted as an integer/,
    'pika wants a whole number here. To acknowledge or reject a message, give its tag: `channel.basic_ack(method.delivery_tag)`.',
    'acks',
  ],
  [
    /^NackError:/,
    'The broker refused a publish, most often because its queue is full or down. Catch `pika.exceptions.NackError`, and decide whether to try again.',
    'confirms',
  ],
  [
    /^UnroutableError:/,
    'A `mandatory` message reached no queue, and came back. Check its exchange and routing key, or catch `pika.exceptions.UnroutableError`.',
    'routing',
  ],
  [
    /^AMQPConnectionError:/,
    'Nothing was listening there. The node is down, or the address is not the one in `AMQP_URL`.',
  ],
];
