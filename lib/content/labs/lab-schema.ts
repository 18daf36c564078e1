import { z } from 'zod';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { brokerSettingShape } from '../../broker/setting-schema.ts';
import { alsoOnProblem, timingSchema } from '../../lab-format/schema/lab.ts';

const id = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'must be lower-case words joined by hyphens')
  .max(64);
const text = z.string().trim().min(1, 'must not be empty');
const callable = (what: string) => z.custom<() => unknown>((value) => typeof value === 'function', `must be ${what}`);
const goals = z
  .array(
    callable('made by goal(id, title, judge)')
      .transform((define) => define())
      .pipe(z.looseObject({ id, title: z.string() })),
  )
  .min(1, 'must have at least one goal');

export const labModuleSchema = z
  .object({
    lab: z.strictObject({
      id,
      title: text,
      brief: text,
      hints: z.array(text).optional(),
      readOnly: z.array(text).optional(),
      nodes: z.literal([1, 3]).optional(),
      release: z.enum(RELEASE_NAMES).optional(),
      alsoOn: z.enum(RELEASE_NAMES).optional(),
      ...brokerSettingShape,
      timing: timingSchema.optional(),
      plays: z.int().min(0).max(50).optional(),
      data: callable('a function of random').optional(),
      story: callable('a function that returns the steps'),
      goals,
      onCall: z
        .strictObject({
          system: text,
          incident: callable('a function that returns the steps'),
          deploy: z.array(z.unknown()),
        })
        .optional(),
    }),
    hidden: z
      .array(z.strictObject({ story: callable('a function that returns the steps').optional(), goals }))
      .default([]),
  })
  .superRefine(({ lab, hidden }, context) => {
    const message = alsoOnProblem(lab);
    if (message) context.addIssue({ code: 'custom', path: ['lab', 'alsoOn'], message });
    const ids = [lab, ...hidden].flatMap((set) => set.goals.map((goal) => goal.id));
    const repeated = ids.find((goalId, index) => ids.indexOf(goalId) !== index);
    if (repeated)
      context.addIssue({ code: 'custom', path: ['lab', 'goals'], message: `has two goals called "${repeated}"` });
  });
