import { advise, checkpoint, defineLab, goal, peer, publish, type Random, run } from 'warren/lab';

const noun = 'frame';

const frames = (random: Random, size: number) =>
  random.list(7, 10, () => ({ id: random.id('frame'), pixels: '#'.repeat(size) }));
const camera = (items: object[]) => peer('camera', [publish(items, { key: 'frames' })]);

export default defineLab({
  id: 'latest-frames',
  title: 'Keep only the latest frames',
  brief: `
    A camera publishes frames straight to the queue \`frames\`, whether or not anyone is watching. Only recent frames
    are of any use, and last weekend the backlog filled the broker’s disk.

    \`topology.js\` runs first. Have the broker keep at most 5 frames waiting in \`frames\`, and at most 4,000 bytes of
    them. When a new frame does not fit, old ones must make room. By day the frames are large, and by night they are
    small.`,
  hints: [
    'There are two limits, and whichever is reached first applies. Both are arguments of the queue.',
    'Which end of a full queue gives way is its overflow mode. Here the default is the one that you want.',
    "Declare `frames` with the arguments `{ 'x-max-length': 5, 'x-max-length-bytes': 4000 }`.",
  ],
  timing: { networkMs: 20, diskMs: 100 },
  plays: 1,
  data: (random) => ({ night: frames(random, 20), day: frames(random, 1200) }),
  story: ({ night, day }) => [
    run('topology'),
    run(camera(night), { label: 'The camera sends small frames' }),
    checkpoint('dawn'),
    run(camera(day), { label: 'The camera sends frames of about 1,200 bytes' }),
  ],
  goals: [
    goal('by-count', 'Of the small frames, the last five are kept', ({ queue, night }) => [
      queue('frames').has({ maxLength: 5 }),
      queue('frames').at('dawn').holds(night.slice(-5), { noun, from: 'camera' }),
      advise(
        queue('frames').has({ expiresMs: undefined, autoDelete: false }),
        'The queue must be there whether or not anyone is watching.',
      ),
    ]),
    goal('by-size', 'Of the large frames, the latest that fit in 4,000 bytes are kept', ({ queue, day }) => [
      queue('frames').has({ maxLengthBytes: 4000 }),
      queue('frames').holds(day.slice(-3), { noun, from: 'camera' }),
    ]),
  ],
});
