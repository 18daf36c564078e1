// The browser's half of saving, against the server's own, over a network that loses and repeats requests.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { saveAnswer, savedAnswers } from '@/lib/classroom/attempts/answers.ts';
import { database } from '@/lib/db/database.ts';
import { ApiError } from '@/lib/ui/kit/api.ts';
import { AnswerSlot } from '@/lib/ui/learn/attempt/answer-slot.ts';
import { withExamHall } from './setting.ts';

const hall = withExamHall();

const step = fc.record({
  device: fc.constantFrom(0, 1),
  action: fc.constantFrom('type', 'type', 'retry', 'reload', 'poll', 'echo', 'keep', 'take'),
  network: fc.constantFrom('up', 'up', 'request lost', 'reply lost'),
  which: fc.nat(),
});

test('an answer is replaced only by a later one, from a page that has shown it', async () => {
  const { attempt } = await hall.begin();
  const onServer = async () => (await savedAnswers(attempt)).password;
  const play = async (steps) => {
    await (await database()).attemptAnswer.deleteMany();
    const sent = [];
    let [network, pages, typed] = ['up', 0, 0];
    const send = async (save) => {
      sent.push(save);
      const outcome = network === 'request lost' ? undefined : await saveAnswer(attempt, 'password', save);
      if (network !== 'up') throw new ApiError('Offline', 0);
      return outcome;
    };
    const devices = [0, 1].map(() => {
      let kept: unknown;
      const keeping = {
        get: () => kept,
        put: (save) => (kept = save),
        remove: (save) => (kept = kept === save ? undefined : kept),
      };
      const device = {
        shown: new Set(),
        slot: undefined as AnswerSlot,
        open(saved?) {
          const note = () =>
            [device.slot.state.answer, device.slot.state.theirs?.answer].map((one) => device.shown.add(one));
          device.slot = new AnswerSlot(`page${pages++}`, saved, send, keeping as never, note);
          note();
          device.slot.resume();
        },
      };
      device.open();
      return device;
    });

    for (const { action, which, ...next } of steps) {
      const [device, before] = [devices[next.device], await onServer()];
      network = next.network;
      if (action === 'type') device.slot.set(`${next.device} ${++typed}`);
      if (action === 'reload') device.open(before);
      if (action === 'poll' && before) device.slot.follow(before);
      if (action === 'keep') device.slot.keepMine();
      if (action === 'take' && device.slot.state.theirs) device.slot.takeTheirs();
      if (action === 'echo' && sent.length > 0) await saveAnswer(attempt, 'password', sent[which % sent.length]);
      else await device.slot.flush();
      device.slot.stop();

      const now = await onServer();
      if (action === 'type' && device.slot.state.saveState === 'saved')
        expect(now.answer).toBe(`${next.device} ${typed}`);
      if (!before || now.answer === before.answer) continue;
      const [[by, order], [formerlyBy, formerOrder]] = [now, before].map(({ answer }) =>
        String(answer).split(' ').map(Number),
      );
      expect(now.revision).toBeGreaterThan(before.revision);
      expect(devices[by].shown.has(before.answer)).toBe(true);
      if (by === formerlyBy) expect(order).toBeGreaterThan(formerOrder);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), play), { seed: 5, numRuns: 25 });
});
