import { z } from 'zod';
import { instant, line } from '../classes/fields.ts';
import { type Rules, rulesSchema } from './rules.ts';
import type { Dates } from './terms.ts';
import { PART_NAMES, PARTS } from './wording.ts';

export const optionalInstant = instant.nullable().default(null);

export const MAX_TITLE = 120;

const dates = { opensAt: optionalInstant, dueAt: optionalInstant, closesAt: optionalInstant };
const WEIGHT = 'The weight must be a number from 0 to 1,000.';

/** `own` are the dates that were entered, and `inherited` those that stand where it has none. */
export function disorderIn(own: Partial<Dates>, inherited: Partial<Dates> = {}): string | undefined {
  const [opensAt, dueAt] = [own.opensAt ?? inherited.opensAt, own.dueAt ?? inherited.dueAt];
  const closesAt = own.closesAt ?? (own.dueAt ? null : inherited.closesAt);
  if (opensAt && dueAt && dueAt <= opensAt) return 'would be due before it opens';
  if (opensAt && closesAt && closesAt <= opensAt) return 'would close before it opens';
  if (dueAt && closesAt && closesAt < dueAt) return 'would close before it is due';
  return undefined;
}

function withoutUnusedDates(rules: Rules): Rules {
  const releaseAt = { ...rules.releaseAt };
  for (const part of PART_NAMES) if (rules.release[part] !== 'dated') releaseAt[part] = null;
  return { ...rules, releaseAt };
}

export const settingsSchema = z
  .object({
    title: line('A title', MAX_TITLE).min(1, 'An assignment needs a title.'),
    ...dates,
    weight: z.number(WEIGHT).min(0, WEIGHT).max(1000, WEIGHT).default(1),
    categoryId: z.string().max(64).nullable().default(null),
    rules: rulesSchema.prefault({}).transform(withoutUnusedDates),
    sectionDates: z
      .array(z.object({ section: line('A section', 1000).min(1, 'A section needs a name.'), ...dates }))
      .max(500, 'At most 500 sections can have dates of their own.')
      .default([])
      .transform((sections) => sections.filter(({ opensAt, dueAt, closesAt }) => opensAt || dueAt || closesAt)),
  })
  .superRefine((settings, context) => {
    const refuse = (message: string) => context.addIssue({ code: 'custom', message });
    const disorder = disorderIn(settings);
    if (disorder) refuse(`The assignment ${disorder}.`);
    for (const part of PART_NAMES.filter((each) => settings.rules.release[each] === 'dated')) {
      if (!settings.rules.releaseAt[part]) refuse(`${PARTS[part]} that are released on a date need that date.`);
      if (part !== 'scores' && !settings.closesAt) {
        refuse(`${PARTS[part]} can be released on a date only if there is a closing time, as they wait for that too.`);
      }
    }
    const seen = new Set<string>();
    for (const own of settings.sectionDates) {
      const itsDisorder = disorderIn(own, settings);
      if (itsDisorder) refuse(`For section “${own.section}” it ${itsDisorder}.`);
      if (seen.has(own.section)) refuse(`Section “${own.section}” has two sets of dates.`);
      seen.add(own.section);
    }
  });

export type Settings = z.infer<typeof settingsSchema>;
