import { z } from 'zod';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { brokerSettingShape } from '../../broker/setting-schema.ts';
import {
  condition,
  described,
  duration,
  flag,
  listOf,
  number,
  plain,
  slug,
  text,
} from '../../lab-format/schema/fields.ts';
import { controlSchema, moveSchema } from './controls.ts';
import { chosen, MEASURED } from './fields.ts';
import { clientSchema, exchangeSchema, policySchema, queueSchema } from './parts.ts';
import { stepsSchema } from './steps.ts';

const PER_CHIP = { locals: ['item', 'key', 'properties', 'n', 'deaths'] };

const unit = plain('Unit', 'With ms or bytes, large numbers get a larger unit.').optional();
const reading = {
  label: plain('Label', 'What it is called.'),
  value: number('Value', 'Such as $orders.ready.', MEASURED),
};

const plotSchema = z.strictObject({
  title: plain('Title', 'Such as Backlog.'),
  unit,
  lines: listOf(z.strictObject(reading), 1, 3),
});

const goalSchema = z.strictObject({
  title: plain('Title', 'What the reader must bring about.'),
  when: condition('When', 'Such as $orders.ready == 3. Once met, a goal stays met.', MEASURED),
  for: duration('For', 'How long the condition must hold without a break.').optional(),
});

const challengeSchema = z.strictObject({
  goals: listOf(goalSchema, 1, 4),
  inOrder: flag('In order', 'A goal counts only once those above it are met.').optional(),
  hint: plain('Hint', 'Shown when the reader asks for it.').optional(),
  success: plain('Success', 'What the reader has just seen, shown when every goal is met.'),
  solution: described(listOf(moveSchema, 1, 40), 'Solution', 'Moves that meet every goal. It is never sent to a page.'),
});

export const figureSchema = z.strictObject({
  id: slug('Id', 'A lesson shows it with <Figure id="…" />.'),
  title: plain('Title', 'A few words.'),
  alt: plain('Description', 'What the figure shows, for those who cannot see it.'),
  release: chosen(RELEASE_NAMES, 'Release', 'In quotes. It is 4.2 unless set.').optional(),
  nodes: described(z.literal([1, 3]), 'Nodes', 'With 3, the reader can kill and start each node.').optional(),
  memoryWatermark: brokerSettingShape.memoryWatermark,
  diskSpace: brokerSettingShape.diskSpace,
  speed: described(z.int().min(1).max(60), 'Speed', 'How many seconds pass for the broker in a real one.').optional(),
  exchanges: listOf(exchangeSchema, 0, 3).optional(),
  queues: listOf(queueSchema, 1, 4),
  policies: listOf(policySchema, 0, 4).optional(),
  clients: listOf(clientSchema, 1, 6),
  start: described(stepsSchema, 'Start', 'Steps that are done whenever the broker starts afresh.').optional(),
  chips: described(
    z.strictObject({
      label: text('Label', 'Up to three characters. Left out, it is $n, the message’s number.', PER_CHIP).optional(),
      colour: number('Colour', 'From 0 to 4: orange, blue, green, violet or red.', PER_CHIP).optional(),
    }),
    'Chips',
    'How a message is drawn.',
  ).optional(),
  envelopes: flag('Envelopes', 'The reader can open a message that waits in a queue.').optional(),
  showsMatches: flag(
    'Shows matches',
    'Lights the bindings that the first publisher’s next message would match.',
  ).optional(),
  controls: listOf(controlSchema, 0, 8).optional(),
  meters: described(listOf(z.strictObject({ ...reading, unit }), 0, 4), 'Meters', 'Numbers to show.').optional(),
  plots: described(listOf(plotSchema, 0, 2), 'Plots', 'Numbers to draw against time.').optional(),
  challenge: challengeSchema,
});

export const figuresShape = z.strictObject({ figures: listOf(figureSchema, 0, 10) });

export type FigureEntry = z.infer<typeof figureSchema>;

/** A figure as a page has it. */
export type Figure = Omit<FigureEntry, 'challenge'> & { challenge: Omit<FigureEntry['challenge'], 'solution'> };
