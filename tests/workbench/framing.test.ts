import { describe, expect, test } from 'vitest';
import { bestFraming, heightOnScreen, LEAST_LEGIBLE_SCALE, zoomSteps } from '@/lib/ui/workbench/picture/framing.ts';
import { LABS, replayOfStarter } from './runs.ts';

const ROOMS = [350, 520, 756, 1200].flatMap((width) => [150, 260, 400, 900].map((height) => ({ width, height })));

const fits = (framing, room) =>
  heightOnScreen(framing) <= room.height && Math.floor(framing.layout.width * framing.scale) <= room.width;

describe.each(LABS)('the picture of %s', async (lab) => {
  const { graph } = await replayOfStarter(lab);

  test('is legible and no wider than its room by default, and whole at the first step of the zoom', () => {
    for (const room of ROOMS) {
      const best = bestFraming(graph, room);
      const steps = zoomSteps(graph, room, best);
      const says = JSON.stringify(room);
      expect(best.scale, says).toBeGreaterThanOrEqual(LEAST_LEGIBLE_SCALE);
      expect(fits(best, { ...room, height: Infinity }), says).toBe(true);
      expect(fits(steps[0], room), says).toBe(true);
      expect(steps, says).toContain(best);
      expect(steps.at(-1).scale, says).toBe(2);
    }
  });
});

test('with less room a picture first shrinks a little, and then takes a shorter form', async () => {
  const { graph } = await replayOfStarter('delivery/labs/stale-quotes');
  const { height } = bestFraming(graph, { width: 756, height: Infinity }).layout;
  const within = (share) => {
    const { layout, scale } = bestFraming(graph, { width: 756, height: height * share });
    return [layout.form, scale < 1];
  };
  expect(within(1)).toEqual(['cards', false]);
  expect(within(0.95)).toEqual(['cards', true]);
  expect(within(0.8)[0]).toBe('slim');
  expect(within(0.55)[0]).toBe('summaries');
});
