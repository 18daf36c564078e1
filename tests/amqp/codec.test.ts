import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DecodeError, FrameReader, FrameWriter, fromPlainTable, toPlainTable } from '@/lib/amqp/codec.ts';
import { METHOD_TABLE } from '@/lib/amqp/method-table.ts';
import { decodeText, encodeText } from '@/lib/broker/text.ts';
import { runs } from '../broker/mutation.ts';

const SETTINGS = { seed: 91, numRuns: runs(300) };
const integers = (type, min, max) => fc.record({ type: fc.constant(type), value: fc.integer({ min, max }) });
const typed = (type, value) => fc.record({ type: fc.constant(type), value }, { noNullPrototype: true });
const text = fc.string({ unit: 'binary', maxLength: 20 });

const { table } = fc.letrec((tie) => ({
  table: fc.array(fc.tuple(text, tie('field')), { maxLength: 4 }).map((entries) => new Map(entries)),
  field: fc.oneof(
    { depthSize: 'small' },
    typed('bool', fc.boolean()),
    integers('byte', -128, 127),
    integers('unsignedbyte', 0, 255),
    integers('short', -32768, 32767),
    integers('unsignedshort', 0, 65535),
    integers('signedint', -(2 ** 31), 2 ** 31 - 1),
    integers('unsignedint', 0, 2 ** 32 - 1),
    typed('long', fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n)),
    typed('timestamp', fc.bigInt(0n, 2n ** 64n - 1n)),
    typed('float', fc.float({ noNaN: true, noDefaultInfinity: true })),
    typed('double', fc.double({ noNaN: true, noDefaultInfinity: true })),
    typed('decimal', fc.record({ places: fc.nat(255), digits: fc.nat() })),
    typed('longstr', text),
    typed('binary', fc.uint8Array()),
    typed('void', fc.constant(null)),
    typed('array', fc.array(tie('field'), { maxLength: 3 })),
    typed('table', tie('table')),
  ),
}));

const VALUES = {
  bit: fc.boolean(),
  octet: fc.nat(255),
  short: fc.nat(65535),
  long: fc.nat(),
  longlong: fc.maxSafeNat(),
  shortstr: text,
  longstr: text,
  table,
};

const method = fc.oneof(
  ...Object.entries(METHOD_TABLE).map(([name, [, , layout]]) =>
    fc.record({
      name: fc.constant(name),
      ...Object.fromEntries(Object.entries(layout).map(([key, type]) => [key, VALUES[type]])),
    }),
  ),
);
const properties = fc.record(
  { headers: table, deliveryMode: fc.nat(255), timestamp: fc.maxSafeNat(), appId: text },
  { requiredKeys: [] },
);
const channel = fc.nat(65535);
const frame = fc.oneof(
  fc.record({ type: fc.constant('method'), channel, method }),
  fc.record({ type: fc.constant('header'), channel, classId: fc.constant(60), bodySize: fc.nat(), properties }),
  fc.record({ type: fc.constant('body'), channel, bytes: fc.uint8Array() }),
  fc.constant({ type: 'heartbeat', channel: 0 }),
);

function write(frames) {
  const writer = new FrameWriter();
  for (const { type, channel, method, bodySize, properties, bytes } of frames) {
    if (type === 'header') writer.header(channel, bodySize, properties);
    else writer[type](channel, method ?? bytes);
  }
  return writer.take();
}

function read(bytes, cuts = []) {
  const reader = new FrameReader();
  const ends = [...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b), bytes.length];
  const frames = [];
  for (const [index, end] of ends.entries()) {
    reader.push(bytes.subarray(ends[index - 1] ?? 0, end));
    for (let next = reader.next(); next; next = reader.next()) frames.push(next);
  }
  return frames;
}

describe('the codec', () => {
  it('reads back what it wrote, however the bytes are split', () => {
    const roundTrip = (frames, cuts) => void expect(read(write(frames), cuts)).toEqual(frames);
    fc.assert(
      fc.property(fc.array(frame, { maxLength: 6 }), fc.array(fc.nat(), { maxLength: 30 }), roundTrip),
      SETTINGS,
    );
  });

  it('lays out each method as amqplib does', () => {
    const require = createRequire(import.meta.url);
    const defs = require(join(dirname(require.resolve('amqplib')), 'lib/defs.js'));
    for (const [name, [classId, methodId, layout]] of Object.entries(METHOD_TABLE)) {
      const theirs = defs.info(classId * 65536 + methodId);
      expect(theirs.name.toLowerCase()).toBe(name.replace(/[.-]/g, ''));
      expect(theirs.args.map((arg) => [arg.name.toLowerCase(), arg.type])).toEqual(
        Object.entries(layout).map(([key, type]) => [key.toLowerCase(), type]),
      );
    }
  });

  it('answers damaged bytes with frames or a DecodeError, and nothing else', () => {
    const damage = (frames, changes) => {
      const bytes = write(frames);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      try {
        read(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(DecodeError);
      }
    };
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    fc.assert(fc.property(fc.array(frame, { minLength: 1, maxLength: 3 }), changes, damage), {
      ...SETTINGS,
      numRuns: runs(1000),
    });
  });

  it('refuses tables nested deeply enough to overflow the stack', () => {
    let nested = {};
    for (let depth = 0; depth < 200; depth++) nested = { nested };
    const bytes = write([
      { type: 'method', channel: 1, method: { name: 'queue.declare', arguments: fromPlainTable(nested) } },
    ]);
    expect(() => read(bytes)).toThrow('tables nest more than 100 deep');
  });

  it('keeps strings that are not UTF-8 byte for byte', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => void expect(encodeText(decodeText(bytes))).toEqual(bytes)),
      SETTINGS,
    );
  });

  it('converts plain tables both ways, even with a key named __proto__', () => {
    const plain = JSON.parse('{"__proto__": {"a": [1, 2.5, "x", null, true]}, "big": 9007199254740991}');
    expect(JSON.stringify(toPlainTable(fromPlainTable(plain)))).toBe(JSON.stringify(plain));
  });
});
