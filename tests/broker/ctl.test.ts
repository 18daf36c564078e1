import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rabbitmqctl } from '@/lib/broker/ctl/index.ts';
import { splitWords } from '@/lib/broker/ctl/invocation.ts';
import { connect, createBroker } from './harness.ts';

describe('rabbitmqctl', () => {
  it('splits words as a shell does', () => {
    expect(splitWords(`a 'b "c' "{\\"d\\":\\.}" e\\ f '' g'h'i \\\n j # note`)).toEqual([
      'a',
      'b "c',
      '{"d":\\.}',
      'e f',
      '',
      'ghi',
      'j',
    ]);
    const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;
    const roundTrip = (words) => void expect(splitWords(words.map(quoted).join(' '))).toEqual(words);
    fc.assert(fc.property(fc.array(fc.string()), roundTrip), { seed: 3 });
  });

  it.each([
    ['add_user alice secret', "does not model users other than guest, so it has no command 'add_user'"],
    ['list_queues colour', 'Info key(s) colour are not supported'],
    ['list_queues -p other', "Virtual host 'other' does not exist"],
    ['list_queues --online', 'does not model the option --online'],
    ['set_policy p', 'Usage: rabbitmqctl set_policy NAME PATTERN DEFINITION'],
    [`set_policy p . '{"expires":1}`, 'a quotation mark is not closed'],
    [`set_policy p . {"expires":1}`, 'Keys and strings need double quotes'],
    [`set_policy p '(' '{"expires":1}'`, 'pattern should be regular expression'],
    ['set_policy p . \\', 'the line ends with a backslash'],
    ['set_policy p . []', 'must be a JSON object'],
    ['import_definitions missing.json', 'File missing.json does not exist'],
    ['import_definitions nameless.json', 'queues.0.name is missing or not valid'],
    ['import_definitions elsewhere.json', 'queues.0.vhost is not valid'],
    ['constructor', "does not model the command 'constructor'"],
  ])('refuses %s and changes nothing', (line, explanation) => {
    const { broker, events } = createBroker();
    const files = new Map([
      ['nameless.json', '{"queues":[{}]}'],
      ['elsewhere.json', '{"queues":[{"name":"q","vhost":7}]}'],
    ]);
    expect(rabbitmqctl(broker, line, files)).toEqual({ ok: false, output: expect.stringContaining(explanation) });
    expect(events).toHaveLength(1);
  });

  it('refuses a pattern too long to be used', () => {
    const { broker } = createBroker();
    const { output } = rabbitmqctl(broker, `set_policy p ${'a'.repeat(40_000)} '{"expires":1}' --quiet`);
    expect(output).toContain('pattern should be regular expression but is invalid');
    expect(connect(broker).declare('q').name).toBe('queue.declare-ok');
  });

  it('takes a pattern that lists a thousand queues', () => {
    const { broker } = createBroker();
    const names = Array.from({ length: 1000 }, (_, n) => `orders-${n}`);
    rabbitmqctl(broker, `set_policy listed '^(${names.join('|')})$' '{"max-length":1}'`);
    connect(broker).declare('orders-999');
    expect(rabbitmqctl(broker, 'list_queues policy').output).toContain('listed');
  });

  it('imports a file with a byte-order mark, and lists as JSON', () => {
    const { broker } = createBroker();
    const files = new Map([['d.json', '\uFEFF{\r\n"queues":[{"name":"q","arguments":{"x-queue-type":"quorum"}}]}']]);
    expect(rabbitmqctl(broker, 'rabbitmqctl import_definitions d.json', files).ok).toBe(true);
    connect(broker).send('q', 'abc');
    const { output } = rabbitmqctl(broker, 'list_queues name type message_bytes --formatter=json');
    expect(JSON.parse(output)).toEqual([{ name: 'q', type: 'quorum', message_bytes: 3 }]);
  });

  it('fails at once without a majority, or without any node', () => {
    const { broker } = createBroker({ nodes: 3 });
    for (const node of [1, 2]) broker.stopNode(node);
    expect(rabbitmqctl(broker, `set_policy p . '{"expires":1}'`).output).toContain('no majority');
    broker.stopNode(3);
    expect(rabbitmqctl(broker, 'list_queues').output).toContain('unable to perform an operation');
  });
});
