import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { connect, createBroker } from './harness.ts';

const SETTINGS = { seed: 7, numRuns: 200 };

function matchesTopic([head, ...pattern], words) {
  if (head === undefined) return words.length === 0;
  if (head === '#')
    return matchesTopic(pattern, words) || (words.length > 0 && matchesTopic([head, ...pattern], words.slice(1)));
  return words.length > 0 && (head === '*' || head === words[0]) && matchesTopic(pattern, words.slice(1));
}

/** Binds a queue for each entry, unbinds the first again, and returns the indexes of the queues that the message reached. */
function reached(exchange, bindings, routingKey, headers) {
  const { broker, of } = createBroker();
  const client = connect(broker);
  for (const [index, binding] of bindings.entries()) {
    client.declare(`${index}`);
    client.call('queue.bind', { queue: `${index}`, exchange, ...binding });
  }
  client.call('queue.unbind', { queue: '0', exchange, ...bindings[0] });
  client.call('basic.publish', { exchange, routingKey }, '', { headers });
  return of('enqueued')
    .map(({ queue }) => queue - 1)
    .sort();
}

const expected = (items, matches) => items.flatMap((item, index) => (index > 0 && matches(item) ? [index] : []));
const several = (item) => fc.array(item, { minLength: 1, maxLength: 8 });

describe('the routing indexes agree with a plain search', () => {
  it('for topics', () => {
    const words = fc.array(fc.constantFrom('a', 'b', '*', '#'), { maxLength: 5 });
    const agrees = (patterns, key) => {
      const bindings = patterns.map((pattern) => ({ routingKey: pattern.join('.') }));
      expect(reached('amq.topic', bindings, key.join('.'))).toEqual(
        expected(patterns, (one) => matchesTopic(one, key)),
      );
    };
    fc.assert(fc.property(several(words), words, agrees), SETTINGS);
  });

  it('for headers', () => {
    const table = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom(1, '1', true, null));
    const agrees = (rules, headers) => {
      const holds = ([key, value]) => key in headers && (value === null || headers[key] === value);
      const matches = ([mode, wanted]) => Object.entries(wanted)[mode === 'all' ? 'every' : 'some'](holds);
      const bindings = rules.map(([mode, wanted]) => ({ arguments: { ...wanted, 'x-match': mode } }));
      expect(reached('amq.headers', bindings, '', headers)).toEqual(expected(rules, matches));
    };
    fc.assert(fc.property(several(fc.tuple(fc.constantFrom('all', 'any'), table)), table, agrees), SETTINGS);
  });

  it('even for a pattern that would make a search backtrack for ever', () => {
    const bindings = [{}, { routingKey: `${'#.a.'.repeat(60)}b` }];
    expect(reached('amq.topic', bindings, `${'a.'.repeat(120)}c`)).toEqual([]);
  });
});
