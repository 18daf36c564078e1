import { beforeAll, describe, expect, test } from 'vitest';
import { History } from '@/lib/grader/history/history.ts';
import { flightsAt, flightsOf } from '@/lib/ui/workbench/picture/flights.ts';
import { bottomOf, layoutOf, rightOf } from '@/lib/ui/workbench/picture/layout.ts';
import { wiresOf } from '@/lib/ui/workbench/picture/wires.ts';
import { type Replay, replayOf } from '@/lib/ui/workbench/replay.ts';
import { marksOf } from '@/lib/ui/workbench/timeline/marks.ts';
import { clockAt, eventCountAt, scheduleOf, stepFrom } from '@/lib/ui/workbench/timeline/schedule.ts';
import { LABS, replayOfStarter } from './runs.ts';

const FORMS = ['cards', 'slim', 'summaries', 'rows'];

const overlap = (a, b) => a.left < rightOf(b) && b.left < rightOf(a) && a.top < bottomOf(b) && b.top < bottomOf(a);

describe.each(LABS)('%s', (path) => {
  let replay: Replay;
  beforeAll(async () => {
    replay = await replayOfStarter(path);
  });

  test('every event has a place of its own on the timeline, at its own virtual time', () => {
    const { schedule, history, log } = replay;
    const misplaced = history.events.filter(({ id, at }) => {
      const position = schedule.positions[id];
      return eventCountAt(schedule, position) !== id + 1 || Math.abs(clockAt(schedule, position) - at) > 1e-6;
    });
    expect(misplaced).toEqual([]);
    expect(clockAt(schedule, schedule.length)).toBe(log.endedAt);
  });

  test('it plays in under a minute, however long or busy it was', () => {
    expect(replay.schedule.length).toBeLessThan(60_000);
  });

  test('a step back undoes a step forward', () => {
    const { schedule, history } = replay;
    let position = stepFrom(schedule, history.events, 0, 1);
    for (let steps = 0; steps < 500 && position < schedule.length; steps++) {
      const next = stepFrom(schedule, history.events, position, 1);
      expect(next).toBeGreaterThan(position);
      expect(stepFrom(schedule, history.events, next, -1)).toBe(position);
      position = next;
    }
  });

  test('what a live timeline has played stays where it was as the log grows', () => {
    const early = replay.history.events.slice(0, 20);
    const { positions } = scheduleOf(new History(early), early.at(-1).at + 5000, true);
    expect(scheduleOf(replay.history, replay.log.endedAt, true).positions.slice(0, early.length)).toEqual(positions);
  });

  test.each([300, 358, 560, 680, 800, 1400].flatMap((width) => FORMS.map((form) => [width, form])))(
    'at %i px, as %s, everything is drawn, inside the picture and clear of the rest',
    (width, form) => {
      const layout = layoutOf(replay.graph, width, form);
      const boxes = [...layout.boxes.values()];
      expect(boxes).toHaveLength(replay.graph.places.size);
      for (const box of [...boxes, layout.broker]) {
        expect(box.left >= 0 && box.top >= 0 && rightOf(box) <= width && bottomOf(box) <= layout.height).toBe(true);
      }
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
      const inBroker = [...layout.boxes].filter(([, box]) => overlap(box, layout.broker)).map(([id]) => id);
      expect(inBroker).toEqual([...layout.boxes.keys()].filter((id) => /^(exchange|queue):/.test(id)));
    },
  );

  test('a message lands in its queue at the moment at which the queue gains it', () => {
    const layout = layoutOf(replay.graph, 800);
    const flights = flightsOf(replay, layout, wiresOf(replay.graph, layout));
    const { id } = replay.history.events.find(({ type }) => type === 'enqueued');
    const { positions } = replay.schedule;
    const inFlight = (position) => flightsAt(flights, positions, position).map(({ event }) => event);
    expect(inFlight(positions[id] - 0.001)).toContain(id);
    expect(inFlight(positions[id])).not.toContain(id);
  });
});

test('a restart is marked, with the loss that it causes marked once', async () => {
  const { history, schedule } = await replayOfStarter(LABS[0]);
  expect(
    marksOf(history, schedule, [], 300)
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(['down', 'loss', 'up']);
  expect(schedule.gaps.map(({ idleMs }) => idleMs)).toEqual([2000]);
});

test('a consumer that the story merely stops is not marked as a fault', async () => {
  const { history, schedule } = await replayOfStarter(LABS[1]);
  expect(marksOf(history, schedule, [], 1).map(({ kind }) => kind)).not.toContain('error');
});

test('a run in which nothing happened has a picture and a timeline', () => {
  const { graph, schedule } = replayOf({ events: [], output: [], programs: [], steps: [], endedAt: 0, limit: null });
  expect([layoutOf(graph, 300).height, layoutOf(graph, 800).height, schedule.length].every((size) => size > 0)).toBe(
    true,
  );
  expect(clockAt(schedule, schedule.length)).toBe(0);
});
