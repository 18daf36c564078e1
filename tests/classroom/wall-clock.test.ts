import fc from 'fast-check';
import { expect, test } from 'vitest';
import { instantsAt, wallClockOf } from '@/lib/ui/kit/wall-clock.ts';

/** In each zone, a moment at which the clocks change. Lord Howe's move by half an hour. */
const CHANGES = [
  ['America/New_York', '2027-03-14T07:00Z'],
  ['America/New_York', '2027-11-07T06:00Z'],
  ['Australia/Lord_Howe', '2027-04-03T15:00Z'],
  ['Pacific/Apia', '2011-12-30T10:00Z'],
];

test('an instant near a change of the clocks is among those that its own wall clock gives', () => {
  const minutes = fc.integer({ min: -150, max: 150 });
  const property = fc.property(fc.constantFrom(...CHANGES), minutes, ([zone, change], offset) => {
    const instant = new Date(Date.parse(change) + offset * 60_000).toISOString();
    const wallClock = wallClockOf(instant, zone);
    const instants = instantsAt(wallClock, zone);
    expect(instants).toContain(instant);
    for (const each of instants) expect(wallClockOf(each, zone)).toBe(wallClock);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
