// What a reader can do with a figure, and the moves by which its author shows that the challenge can be met.
import { z } from 'zod';
import { described, duration, flag, identifier, listOf, plain, variants } from '../../lab-format/schema/fields.ts';
import { MOST_TYPED_CHARACTERS } from '../settings.ts';
import { nameOf } from './fields.ts';
import { stepsSchema } from './steps.ts';

const settingSchema = z.union(
  [z.string().max(MOST_TYPED_CHARACTERS), z.number(), z.boolean()],
  'must be short text, a number, true or false',
);
export type Setting = z.infer<typeof settingSchema>;

const control = variants('is', {
  name: identifier('Name', 'Other fields use its value as $name.'),
  label: plain('Label', 'What the reader sees.'),
});
const restarts = flag('Restarts', 'A change starts the broker afresh, even if it could go on.').optional();

export const controlSchema = z.discriminatedUnion('is', [
  control('slider', 'Slider', 'A number in a range.', {
    min: z.number(),
    max: z.number(),
    step: z.number().positive('must be above 0').optional(),
    value: z.number().describe('Where it starts.'),
    unit: plain('Unit', 'Follows the number. With ms or bytes, large numbers get a larger unit.').optional(),
    restarts,
  }),
  control('switch', 'Switch', 'True or false.', {
    value: z.boolean().describe('Off unless set.').optional(),
    restarts,
  }),
  control('choice', 'Choice', 'One of a few values.', {
    options: listOf(
      z.strictObject({ value: settingSchema, label: plain('Label', 'Left out, it is the value.').optional() }),
      2,
      5,
    ),
    value: settingSchema.describe('The first option unless set.').optional(),
    restarts,
  }),
  control('text', 'Text', 'Text that the reader types. Enter presses the first button.', {
    value: z.string().max(MOST_TYPED_CHARACTERS),
    restarts,
  }),
  control('button', 'Button', 'Does some steps. As $name, it is how often it has been pressed.', {
    steps: stepsSchema,
  }),
]);

const move = variants('do', {});
const controlName = identifier('Control', 'The name of a control.');

export const moveSchema = described(
  z.discriminatedUnion('do', [
    move('set', 'Set a control', 'Gives a control a value.', { control: controlName, to: settingSchema }),
    move('press', 'Press a button', 'Presses a button.', { control: controlName }),
    move('pressNode', 'Press a node', 'Kills a node that runs, or starts one that is down.', {
      node: z.int().min(1).max(3),
    }),
    move('open', 'Open a message', 'Opens the message at the head of a queue.', {
      queue: nameOf('Queue', 'Its name.'),
    }),
    move('pause', 'Pause', 'Lets time pass.', { for: duration('For', 'Such as 5 seconds.') }),
  ]),
  'Move',
  'One thing that a reader does.',
);

export type Control = z.infer<typeof controlSchema>;
export type Move = z.infer<typeof moveSchema>;
