// Error texts that quote a value as Erlang prints it.
const double = (value) => ({ '!': 'double', value });

export default (scenario) => {
  scenario('a-long-term-is-wrapped', (t) => {
    const lengths = [13, 17, 18, 19, 20, 21, 40];
    const expirations = lengths.flatMap((length) => ['6', '-6', '6x'].map((start) => start.padEnd(length, '7')));
    const refusal = (expiration) => t.attempt((ch) => t.publish('amq.fanout', '', 'm', { expiration }, ch));
    return t.cases(expirations, async (expiration) => (await refusal(expiration)).text);
  });

  scenario('a-double-takes-its-shortest-form', async (t) => {
    const q = await t.queue('q', { 'x-expires': 259200000 });
    const values = [
      259200000,
      0,
      100,
      1000,
      1200,
      60000,
      -86400000,
      123456789,
      2 ** 53,
      1e21,
      1.5,
      0.001,
      0.0001,
      1.25e-7,
    ];
    const refusal = (value) => t.attempt((ch) => ch.assertQueue(q, { arguments: { 'x-expires': double(value) } }));
    return t.cases(values, async (value) => (await refusal(value)).text);
  });
};
