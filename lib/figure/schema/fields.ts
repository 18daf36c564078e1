// The kinds of field that figures add to those of labs.
import { z } from 'zod';
import { LIMITS } from '../../lab-format/limits.ts';
import {
  condition,
  described,
  number,
  propertiesSchema,
  table,
  textOrEmpty,
  value,
} from '../../lab-format/schema/fields.ts';

/** What a field can use about the message that is being sent, and about one that has been delivered. */
export const PER_SEND = { locals: ['n', 'item', 'attempt', 'random'] };
export const PER_DELIVERY = { locals: ['n', 'item', 'key', 'properties', 'redelivered', 'tries', 'deaths'] };
/** The field can use what is measured, such as `$orders.ready`. */
export const MEASURED = { locals: ['measures'] };

export const toggle = (title: string, description: string) =>
  z
    .union([z.boolean(), z.string().min(1).max(LIMITS.formula)], 'must be true, false, or a condition such as $isOn')
    .meta({ title, description, widget: 'condition' })
    .optional();

/** One of some words, or a control that chooses between them. */
export const chosen = (values: readonly string[], title: string, description: string) =>
  z
    .union(
      [z.enum(values), z.string().regex(/^\$/).max(LIMITS.formula)],
      `must be one of ${values.map((one) => `'${one}'`).join(', ')}, or a control such as $type`,
    )
    .meta({ title, description, widget: 'text' });

export const nameOf = (title: string, description: string) =>
  described(
    z
      .string()
      .max(40, 'may be at most 40 characters long')
      .regex(/^[a-zA-Z][\w.-]*$/, 'must start with a letter, and hold only letters, digits, dots and hyphens'),
    title,
    description,
  );

export const onlyIf = condition('Only if', 'Leaves this out unless the condition holds.').optional();
export const argumentsTable = (example: string) =>
  table('Arguments', `Such as ${example}. One whose value is null is left out.`).optional();

export const messageFields = ({ locals }: { locals: string[] }) => ({
  exchange: textOrEmpty('Exchange', 'Left out, it is the default exchange, and the key names a queue.', {
    locals,
  }).optional(),
  key: textOrEmpty('Routing key', 'Such as orders, or $routingKey.', { locals }).optional(),
  body: value('Body', 'Text is sent as it is, and anything else as JSON. Left out, it is $item.', {
    locals,
  }).optional(),
  size: number('Size', 'Pads the body with spaces to this many bytes.', { locals }).optional(),
  properties: propertiesSchema
    .meta({ title: 'Properties', description: 'A message is persistent unless set. Empty text is left out.', locals })
    .optional(),
});
