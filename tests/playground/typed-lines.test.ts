import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ctlCommandIn } from '@/lib/grader/live/runbook.ts';
import { argumentsIn } from '@/lib/ui/playground/typed-lines.ts';

const text = (letters: string) => fc.string({ unit: fc.constantFrom(...letters) });

test('quoted arguments come back exactly', () => {
  const quoted = fc.oneof(
    text(`a '\\`).map((word) => [word, `"${word}"`]),
    text('a "\\').map((word) => [word, `'${word}'`]),
  );
  const property = fc.property(fc.array(quoted), (words) => {
    expect(argumentsIn(words.map(([, typed]) => typed).join(' '))).toEqual(words.map(([word]) => word));
  });
  fc.assert(property, { seed: 1 });
});

test('whatever the quotes, no other character is lost', () => {
  const bare = (line: string) => line.replace(/["' ]/g, '');
  const property = fc.property(text(`ab "'\\`), (line) => {
    expect(bare(argumentsIn(line).join(''))).toBe(bare(line));
  });
  fc.assert(property, { seed: 1 });
  expect(argumentsIn(`it's "a b" "c`)).toEqual(["it's", 'a b', '"c']);
});

test.each([
  ['sudo rabbitmqctl set_policy ttl \\   "^a" \\ --priority 1', 'set_policy ttl "^a" --priority 1'],
  [' list_queues name ', 'list_queues name'],
  ['rabbitmqctl', 'help'],
])('%s is read as a command', (line, command) => {
  expect(ctlCommandIn(line)).toBe(command);
});
