import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeEvent } from '@/lib/grader/explain/describe-event.ts';
import { lifeStory } from '@/lib/grader/explain/life-story.ts';
import { History } from '@/lib/grader/history/history.ts';
import { fold, inspect } from './fold.ts';
import { runs } from './mutation.ts';
import { play, plays } from './random-play.ts';

const SETTINGS = { seed: 20_261_225, numRuns: runs(80) };
const holds = (check) => fc.assert(fc.property(plays, check), SETTINGS);

describe('under random commands and faults', () => {
  it('folding the events rebuilds the exact state, after every step', () =>
    holds((plan) => {
      const afterStep = ({ broker, events }) => deepStrictEqual(fold(events), inspect(broker));
      const world = play(plan, { afterStep });
      world.drain('expiry');
      afterStep(world);
    }));

  it('every event can be described, and every message is in the life story of its original', () =>
    holds((plan) => {
      const history = new History(play(plan).events);
      for (const event of history.events) expect(describeEvent(history, event)).not.toMatch(/undefined|NaN/);
      for (const message of history.messages.values()) {
        expect(lifeStory(history, message).chapters.map(({ event }) => event)).toContain(message.published);
      }
    }));

  it('accounts for every message and every copy', () =>
    holds((plan) => {
      const { broker, of, drain, clients } = play(plan);
      for (const { server } of clients) server.socketClosed();
      drain('work');
      for (const queue of [...broker.core.queues.values()]) broker.core.enter(() => queue.delete('requested'));
      const answered = new Set(['enqueued', 'refused', 'unroutable'].flatMap(of).map(({ message }) => message));
      const sent = ['published', 'dead-letter-published'].flatMap(of).map(({ message }) => message.id);
      expect(sent.filter((id) => !answered.has(id))).toEqual([]);
      const copies = (type) =>
        of(type)
          .map(({ copy }) => copy)
          .sort();
      expect(copies('removed')).toEqual(copies('enqueued'));
      expect(broker.nextTimerAt('all')).toBeNull();
    }));

  it('confirms a message only once a quorum queue has it safe, and then loses it only with every disk', () =>
    holds((plan) => {
      const { events, of } = play(plan);
      const quorum = new Set(of('queue-declared').flatMap(({ queue }) => (queue.type === 'quorum' ? [queue.id] : [])));
      const acks = of('confirmed').filter(({ outcome }) => outcome !== 'nack');
      for (const { copy, message } of of('enqueued').filter(({ queue }) => quorum.has(queue))) {
        const ack = acks.find((confirm) => confirm.message === message);
        if (!ack) continue;
        const life = events.filter((event) => event.copy === copy);
        expect(life.some((event) => event.id < ack.id && (event.storage?.safe || event.type === 'removed'))).toBe(true);
        if (life.at(-1).fate !== 'lost') continue;
        expect(life.at(-1).reason).toBe('disk-lost');
        expect(of('disk-lost').length).toBeGreaterThanOrEqual(plan.nodes);
      }
    }));

  it('repeats itself exactly, and tells clients the same with nobody listening', () =>
    holds((plan) => {
      const [first, second, unheard] = [play(plan), play(plan), play(plan, { onEvent: undefined })];
      deepStrictEqual(second.events, first.events);
      const inboxes = ({ clients }) => clients.map(({ inbox }) => inbox);
      deepStrictEqual(inboxes(unheard), inboxes(first));
    }));
});

it('the random plays reach every fate, and every way of losing a message', () => {
  const endings = fc.sample(plays, { ...SETTINGS, numRuns: 200 }).flatMap((plan) => {
    const { drain, of } = play(plan);
    drain('expiry');
    return of('removed').map(({ fate, reason }) => (fate === 'lost' ? reason : fate));
  });
  const losses = ['disk-lost', 'not-yet-written', 'queue-not-durable', 'transient-message', 'unsynchronised-mirror'];
  expect(new Set(endings)).toEqual(new Set(['acked', 'dead-lettered', 'dropped', 'expired', ...losses]));
});
