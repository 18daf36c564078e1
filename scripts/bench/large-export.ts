const QUEUES_PER_EXCHANGE = 20;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Each queue has limits of its own, every fifth a policy of its own, and half dead-letter to one shared exchange. */
export function exportOf(size: number): string {
  const queues = range(size).map((n) => ({
    name: `queue.${n}`,
    arguments: {
      'x-queue-type': n % 3 === 0 ? 'classic' : 'quorum',
      'x-max-length': 1000 + n,
      ...(n % 4 === 0 && { 'x-message-ttl': 60_000 + n }),
      ...(n % 7 === 0 && { 'x-overflow': 'reject-publish' }),
      ...(n % 2 === 0 && { 'x-dead-letter-exchange': 'dlx', 'x-dead-letter-routing-key': `dead.${n + 1}` }),
    },
  }));
  const bindings = range(size).flatMap((n) => {
    const [to, source] = [
      { destination: `queue.${n}`, destination_type: 'queue' },
      `in.${Math.floor(n / QUEUES_PER_EXCHANGE)}`,
    ];
    return [
      { ...to, source, routing_key: `event.${n}.*` },
      n % 2 === 1 ? { ...to, source: 'dlx', routing_key: `dead.${n}` } : { ...to, source: 'amq.fanout' },
    ];
  });
  const exchanges = [
    { name: 'dlx', type: 'direct' },
    ...range(size / QUEUES_PER_EXCHANGE).map((n) => ({ name: `in.${n}`, type: 'topic' })),
  ];
  const policies = [
    { name: 'all', pattern: '.*', definition: { 'max-length-bytes': 1e9 } },
    ...range(size / 5).map((n) => ({
      name: `p${n}`,
      pattern: `^queue\\.${5 * n}$`,
      priority: 1,
      definition: { expires: 1e6 + n },
    })),
  ];
  return JSON.stringify({ rabbit_version: '4.3.0', queues, exchanges, bindings, policies });
}
