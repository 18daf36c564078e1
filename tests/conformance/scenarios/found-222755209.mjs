// A difference that the fuzzer found, shrunk.
export default (scenario) => {
  scenario('sequence', (t) =>
    t.play([
      ['a1', 'QueueDeclare', { queue: '$q2', durable: true, arguments: { 'x-message-ttl': 0 } }],
      ['a1', 'QueueDeclare', { queue: '$q2', durable: true, arguments: { 'x-message-ttl': null } }],
    ]),
  );
};
