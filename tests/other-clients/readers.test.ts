import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FrameWriter } from '@/lib/amqp/codec.ts';
import { FrameReader, PROTOCOL_HEADER } from '@/lib/amqp/frames.ts';
import { errorIn } from '@/lib/hosts/process/traceback.ts';
import { Unanswered } from '@/lib/hosts/process/unanswered.ts';
import { mutated } from '../support/mutations.ts';

const RUNS = { seed: 1, numRuns: 300 };

function frameOf(method) {
  const writer = new FrameWriter();
  writer.method(1, method);
  return Buffer.from(writer.take());
}

const PIECES = [
  Buffer.from(PROTOCOL_HEADER),
  frameOf({ name: 'basic.consume', queue: 'q' }),
  frameOf({ name: 'basic.ack', deliveryTag: 2, multiple: true }),
  frameOf({ name: 'basic.reject', deliveryTag: 3 }),
];
const STREAM = Buffer.concat(PIECES);

function split(bytes, packetBytes) {
  const splitter = new FrameReader();
  const pieces = [];
  for (let at = 0; at < bytes.length; at += packetBytes)
    for (const piece of splitter.split(bytes.subarray(at, at + packetBytes))) pieces.push(Buffer.from(piece));
  return pieces;
}

test('frames come out whole, however their bytes arrive', () => {
  for (let packetBytes = 1; packetBytes <= STREAM.length; packetBytes++)
    expect(split(STREAM, packetBytes)).toEqual(PIECES);
});

test('a client of another protocol is passed on at once, so that the broker can refuse it', () => {
  expect(split(Buffer.from('GET / HTTP/1.1'), 100).map(String)).toEqual(['GET / HT']);
});

test('damaged frames are passed on in order, and what watches them does not fail', () => {
  const streams = mutated(STREAM.toString('latin1'), ['\0', '\x01', '\x04', '\x0c', '\xff']);
  const check = (text, packetBytes) => {
    const bytes = Buffer.from(text, 'latin1');
    const pieces = split(bytes, packetBytes);
    const unanswered = new Unanswered();
    for (const piece of pieces) unanswered.fromClient(piece);
    const passed = Buffer.concat(pieces);
    return unanswered.isEmpty && passed.equals(bytes.subarray(0, passed.length));
  };
  fc.assert(fc.property(streams, fc.integer({ min: 1, max: 40 }), check), RUNS);
});

const traceback = (ending) =>
  `Traceback (most recent call last):\n  File "main.py", line 3, in <module>\n    main()\n${ending}\n`;

test.each([
  ['pika.exceptions.StreamLostError: lost: (104)', 'StreamLostError', 'lost: (104)'],
  ['KeyboardInterrupt', 'KeyboardInterrupt', ''],
  ['struct.error: bad value', 'error', 'bad value'],
  ['ValueError: two\nlines', 'ValueError', 'two\nlines'],
  [
    `KeyError: 1\n\nDuring handling of the above exception, another exception occurred:\n\n${traceback('OSError: 2')}`,
    'OSError',
    '2',
  ],
])('a traceback that ends in %j is read', (ending, name, message) => {
  const text = `starting\n${traceback(ending)}`;
  for (const one of [text, text.replaceAll('\n', '\r\n')]) expect(errorIn(one)).toEqual({ name, message, frames: [] });
});

test('other error output is no traceback, and a damaged one gives its own words or none', () => {
  expect(errorIn('panic: no\n  at main.go:3\nExit')).toBeUndefined();
  const check = (text) => {
    const error = errorIn(text);
    return !error || (text.includes(error.name) && text.includes(error.message));
  };
  fc.assert(fc.property(mutated(traceback('a.b.Error: no'), [...'\n .:"', '  File "']), check), RUNS);
});
