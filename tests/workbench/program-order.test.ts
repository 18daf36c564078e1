import { expect, test } from 'vitest';
import { arrange, consume, declareQueue, peer, publish, run } from 'warren/lab';
import { layoutOf } from '@/lib/ui/workbench/picture/layout.ts';
import { replayOf } from '@/lib/ui/workbench/replay.ts';
import { play } from '../explain/play.ts';

test.each([1000, 360])('at %i px, programs stand in the order that they started, refused or not', async (width) => {
  const feed = peer('feed', [publish(['a'], { key: 'jobs' })]);
  const { log } = await play([
    arrange('Set up', [declareQueue('jobs')]),
    run('main', { as: 'first' }),
    run(feed),
    run(feed),
    run('main', { as: 'second' }),
    run(peer('packer', [consume('missing')])),
  ]);
  const topDown = [...layoutOf(replayOf(log).graph, width).boxes].sort(([, a], [, b]) => a.top - b.top);
  const inLane = (lane) => topDown.flatMap(([id]) => id.split(`${lane}:`).slice(1));
  expect(inLane('publisher')).toEqual(['first', 'feed', 'feed#2', 'second']);
  expect(inLane('consumer')).toEqual(['packer']);
});
