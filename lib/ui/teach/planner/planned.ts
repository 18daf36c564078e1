import { dateIn, settingsValues } from '../../../classroom/assignments/fields.ts';
import { isTest } from '../../../classroom/assignments/terms.ts';
import type { Shown } from '../../../classroom/teaching/bulk.ts';
import type { Tally } from '../../../classroom/teaching/tally.ts';

/** An assignment as the planner's page gets it. */
export function plannedOf({ assignment, stage }: Pick<Tally, 'assignment' | 'stage'>) {
  const { id, title, source, rules, isDraft, opensAt, dueAt, closesAt } = assignment;
  const values = settingsValues(assignment);
  return {
    ...{ id, title, stage, isDraft, values, kind: source.kind },
    isTest: isTest(source.kind, rules),
    hasSectionDates: Object.keys(values).some((field) => dateIn(field)?.section),
    opensAt: opensAt?.toISOString() ?? null,
    dueAt: dueAt?.toISOString() ?? null,
    closesAt: closesAt?.toISOString() ?? null,
    releases: Object.values(rules.releaseAt).filter((at) => at !== null),
  };
}

export type Planned = ReturnType<typeof plannedOf>;

export const shownOf = ({ id, isDraft, values }: Planned): Shown => ({ id, isDraft, values });
