import { z } from 'zod';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { idSchema, textSchema } from '../../quiz/schema.ts';

export interface ComponentRule {
  props: z.ZodObject;
  holds: 'nothing' | 'anything' | 'code' | 'list';
  /** May stand inside a sentence. */
  inline?: boolean;
}

export const EXAMPLE_PROPS = z.strictObject({
  story: textSchema.optional(),
  nodes: z.literal([1, 3]).optional(),
  release: z.enum(RELEASE_NAMES).optional(),
});

export const PREDICT_PROPS = EXAMPLE_PROPS.extend({
  question: textSchema,
  options: z.array(textSchema).min(2).max(6),
  why: textSchema.optional(),
});

/** All that a lesson may use. Each name is drawn by its entry in lib/ui/learn/lesson/mdx-components.tsx. */
export const COMPONENTS = {
  Callout: {
    props: z.strictObject({
      type: z.enum(['note', 'tip', 'warning', 'danger']).optional(),
      title: textSchema.optional(),
    }),
    holds: 'anything',
  },
  Checklist: { props: z.strictObject({}), holds: 'list' },
  CodeTabs: { props: z.strictObject({}), holds: 'code' },
  Details: { props: z.strictObject({ summary: textSchema }), holds: 'anything' },
  Example: { props: EXAMPLE_PROPS, holds: 'anything' },
  Figure: { props: z.strictObject({ id: idSchema }), holds: 'nothing' },
  Kbd: { props: z.strictObject({}), holds: 'anything', inline: true },
  Lab: { props: z.strictObject({ id: idSchema }), holds: 'nothing' },
  Predict: { props: PREDICT_PROPS, holds: 'anything' },
  Quiz: { props: z.strictObject({}), holds: 'nothing' },
} satisfies Record<string, ComponentRule>;

export type ComponentName = keyof typeof COMPONENTS;

const caption = textSchema.optional();

/** What may follow the language on a code fence, as `name="value"` or a bare `name`. Each becomes a prop of CodeBlock. */
export const CODE_OPTIONS = z.strictObject({
  title: textSchema.optional(),
  caption,
  mark: z
    .string()
    .regex(/^\d{1,4}(-\d{1,4})?(, ?\d{1,4}(-\d{1,4})?)*$/, 'must list lines, such as "2,5-7"')
    .optional(),
  tab: textSchema.optional(),
  run: z.literal(true).optional(),
});

export const DIAGRAM_OPTIONS = z.strictObject({ alt: textSchema, caption });
