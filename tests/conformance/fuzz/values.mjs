// The values that operations draw from. A TTL is zero or outlasts the run, so that no play waits for one.
const LONG_MS = 3_600_000;

export const EXCHANGE_TYPES = ['direct', 'fanout', 'topic', 'headers'];
export const ROUTING_KEYS = ['a', 'a', 'a', 'b', 'a.b', 'a.b.c', '', 'a..b', '*'];
export const BINDING_KEYS = ['a', 'a', 'b', 'a.b', '', '#', '#', '*', 'a.*', 'a.#', '#.b', '*.*.c', '#.#', 'a.#.b'];

/** Groups of valid queue arguments by the queue types that take them. Each sequence favours a few groups. */
export const QUEUE_FEATURES = {
  length: { types: ['classic', 'quorum'], choices: { 'x-max-length': [0, 1, 1, 2, 2, 3, 5] } },
  bytes: { types: ['classic', 'quorum'], choices: { 'x-max-length-bytes': [0, 5, 12, 40, 6000] } },
  overflow: {
    types: ['classic', 'quorum'],
    choices: { 'x-max-length': [0, 1, 2, 3], 'x-overflow': ['drop-head', 'reject-publish', 'reject-publish-dlx'] },
  },
  ttl: { types: ['classic', 'quorum'], choices: { 'x-message-ttl': [0, LONG_MS] } },
  expires: { types: ['classic', 'quorum'], choices: { 'x-expires': [LONG_MS] } },
  singleActive: { types: ['classic', 'quorum'], choices: { 'x-single-active-consumer': [true, true, false] } },
  priority: { types: ['classic'], choices: { 'x-max-priority': [0, 1, 3, 5, 10] } },
  storage: { types: ['classic'], choices: { 'x-queue-mode': ['lazy', 'default'], 'x-queue-version': [1, 2] } },
  deliveryLimit: { types: ['quorum'], choices: { 'x-delivery-limit': [-1, 0, 1, 1, 2] } },
  retention: { types: ['stream'], choices: { 'x-max-age': ['1h', '7D'], 'x-max-length-bytes': [10_000_000] } },
};

/** Arguments that are wrong, wrong for some queue types, or merely unusual. */
export const ODD_QUEUE_ARGUMENTS = {
  'x-queue-type': ['classic', 'lazy', 7],
  'x-max-length': [-1, '3', 1.5, 4, true, { '!': 'long', value: 2 }],
  'x-max-length-bytes': [-1, 'many', 10_000_000],
  'x-message-ttl': [-1, '1000', 2.5, LONG_MS, 2 ** 40, null],
  'x-expires': [0, -5, 'soon', LONG_MS],
  'x-overflow': ['drop-tail', 1, 'drop-head', 'reject-publish'],
  'x-max-priority': [-1, 256, 'high', 2],
  'x-dead-letter-exchange': [5, '$missing', ['a']],
  'x-dead-letter-routing-key': [5, 'a'],
  'x-dead-letter-strategy': ['at-most-once', 'twice', 1],
  'x-single-active-consumer': ['yes', 1, true],
  'x-delivery-limit': ['3', 3, 1.5],
  'x-queue-mode': ['lazy', 'eager', 1],
  'x-queue-version': [0, 2, 3, '2'],
  'x-max-age': ['1h', '1 hour', 60],
  'x-stream-max-segment-size-bytes': [-1, 'big', 1_000_000],
  'x-quorum-initial-group-size': [0, 1, 3, 'all'],
  'x-initial-cluster-size': [0, 1, 'all'],
  'x-queue-leader-locator': ['balanced', 'client-local', 'nearest'],
  'x-max-in-memory-length': [10, -1],
  'x-unknown': [1, 'a'],
};

export const HEADERS = { colour: ['red', 'blue'], size: [1, 2, '1', 1.5], 'x-tag': ['a', true], empty: [null] };
export const ODD_HEADERS = {
  nested: [{ inner: [1, 'two'] }, [1, [2]]],
  'x-list': [['a', 1]],
  'x-delivery-count': [7],
  'x-death': ['forged', []],
  'x-first-death-reason': ['forged'],
  'x-stream-offset': [5],
  when: [{ '!': 'timestamp', value: 1_700_000_000 }],
  price: [{ '!': 'decimal', value: { places: 2, digits: 1999 } }],
};
export const MATCH_MODES = [undefined, 'all', 'any', 'any', 'all-with-x', 'any-with-x'];

export const PROPERTIES = {
  contentType: ['text/plain', ''],
  contentEncoding: ['gzip'],
  correlationId: ['c-1', '550e8400-e29b-41d4-a716-446655440000'],
  replyTo: ['replies'],
  messageId: ['m-1'],
  timestamp: [1_700_000_000, 0],
  type: ['order'],
  userId: ['guest'],
  appId: ['shop'],
  clusterId: ['east'],
};
export const EXPIRATIONS = ['0', String(LONG_MS)];
export const PRIORITIES = [0, 1, 2, 4, 5, 9, 255];
export const ODD_PROPERTIES = [
  { userId: 'someone' },
  { expiration: '-1' },
  { expiration: 'soon' },
  { expiration: '' },
  { expiration: '1.5' },
  { expiration: '99999999999999' },
  { deliveryMode: 3 },
  { headers: { CC: 'a' } },
  { headers: { BCC: [1] } },
];

export const STREAM_OFFSETS = [undefined, 'first', 'first', 'next', 0, 1, 3, 100, '1h'];
export const ODD_CONSUMER_ARGUMENTS = [
  { 'x-priority': 'high' },
  { 'x-stream-offset': 'first' },
  { 'x-stream-offset': 'middle' },
  { 'x-cancel-on-ha-failover': 1 },
  { 'x-unknown': 1 },
];
