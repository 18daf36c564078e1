import {
  advance,
  consume,
  defineLab,
  type Evidence,
  goal,
  labelOf,
  met,
  missed,
  pause,
  peer,
  publish,
  rabbitmqctl,
  run,
} from 'warren/lab';

const noun = 'reading';
const PUBLISHED = 100;
const NEEDED = 15;
const ROOM_FOR = 50;
const READING_BYTES = 1000;
const DAY_MS = 86_400_000;

function fitsOnDisk({ queue }: Evidence) {
  const { state } = queue('readings');
  if (!state) return queue('readings').exists();
  const expected = `at most ${ROOM_FOR} readings left in \`readings\``;
  const seen = `${state.ready.length}`;
  if (state.ready.length <= ROOM_FOR) return met(expected, seen);
  const why =
    state.ready.length === PUBLISHED
      ? 'Retention removed nothing. It only ever removes whole segments, and never the one that is being written.'
      : 'Retention removed too little. A stream can be over its limit by as much as one segment.';
  return missed({ expected, seen, why, event: state.queue.began.id });
}

export default defineLab({
  id: 'full-disk',
  alsoOn: '4.3',
  timing: { networkMs: 20, diskMs: 100 },
  plays: 1,
  data: (random, vary) => ({
    everyMs: vary.duration('the readings come {} apart', 0, 600_000),
    lullMs: vary.duration('the dashboard comes {} after the last reading', 0, DAY_MS),
    readings: Array.from({ length: PUBLISHED }, () =>
      `${random.id('reading')} ${random.integer(12, 30)}C `.padEnd(READING_BYTES, '.'),
    ),
  }),
  story: ({ readings, everyMs, lullMs }) => [
    rabbitmqctl({ file: 'operator.sh' }),
    run('topology'),
    // Each is confirmed before the next, so that none share a batch and segments fill at a steady rate.
    run(
      peer(
        'sensor',
        readings.flatMap((reading) => [pause(everyMs), publish([reading], { key: 'readings' })]),
      ),
      { withinMs: DAY_MS, label: labelOf('readings') },
    ),
    advance(lullMs, { label: labelOf('lull') }),
    run(peer('dashboard', [consume('readings', { offset: 'first' })]), { label: labelOf('dashboard') }),
  ],
  goals: [
    goal('fits', fitsOnDisk),
    goal('recent', ({ queue, program, readings }) => [
      queue('readings').holds(readings.slice(-NEEDED), { noun, allowOthers: true }),
      program('dashboard').received(readings.slice(-NEEDED), { noun, allowOthers: true }),
      queue('readings').keepsMessages({ forMs: DAY_MS, upTo: 0 }),
    ]),
    goal('still-a-stream', ({ queue }) => queue('readings').has({ type: 'stream' })),
  ],
});
