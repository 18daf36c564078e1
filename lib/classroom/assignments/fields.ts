// Settings and extensions as the fields of a form, and in words. Uses nothing of the server.
import type { Value, Values } from '../../sync/edit.ts';
import { formatInstant } from '../classes/format-instant.ts';
import type { Settings } from './settings.ts';
import type { Dates, Extension } from './terms.ts';
import { COUNTS, PENALTY_PERIODS, RELEASES } from './wording.ts';

const DATES = { opensAt: 'opening time', dueAt: 'due time', closesAt: 'closing time' };

const NAMES: Record<string, string> = {
  ...DATES,
  timeLimitMinutes: 'time limit',
  counts: 'what counts',
  percent: 'late penalty',
  per: 'period of the late penalty',
  startCode: 'start code',
  scoresAt: 'date for scores',
  answersAt: 'date for answers',
  solutionsAt: 'date for solutions',
  categoryId: 'category',
  extraMinutes: 'extra minutes',
  extraAttempts: 'extra attempts',
};

const CHOICES: Record<string, Record<string, string>> = {
  counts: COUNTS,
  per: PENALTY_PERIODS,
  scores: RELEASES,
  answers: RELEASES,
  solutions: RELEASES,
};

const UNITS: Record<string, string> = { timeLimitMinutes: ' min', percent: '%' };

/** The field of one of the assignment's dates, or of a section's, as in `dueAt:Evening`. */
export const dateField = (date: string, section?: string) => (section === undefined ? date : `${date}:${section}`);

/** Undefined unless the field is a date. */
export function dateIn(field: string) {
  const [, date, section] = /^(opensAt|dueAt|closesAt)(?::(.+))?$/s.exec(field) ?? [];
  return date ? { date: date as keyof Dates, section } : undefined;
}

/** The date on which a part is released is in the field named after it, as in `scoresAt`. */
export const isDate = (field: string) => dateIn(field) !== undefined || /^(scores|answers|solutions)At$/.test(field);

const datesAsValues = ({ opensAt, dueAt, closesAt }: Dates, section?: string): Values =>
  Object.fromEntries(
    Object.entries({ opensAt, dueAt, closesAt }).map(([date, at]) => [
      dateField(date, section),
      at?.toISOString() ?? null,
    ]),
  );

export function settingsValues({ title, weight, categoryId, rules, sectionDates, ...dates }: Settings): Values {
  const { latePenalty, release, releaseAt, ...plain } = rules;
  return Object.assign(
    { title, weight, categoryId, ...plain, ...latePenalty, ...release },
    { scoresAt: releaseAt.scores, answersAt: releaseAt.answers, solutionsAt: releaseAt.solutions },
    datesAsValues(dates),
    ...sectionDates.map((own) => datesAsValues(own, own.section)),
  );
}

/** What `settingsSchema` takes. */
export function settingsIn(values: Values) {
  const { title, weight, timeLimitMinutes, attempts, counts, percent, per, scores, answers, solutions, startCode } =
    values;
  const datesOf = (section?: string) =>
    Object.fromEntries(Object.keys(DATES).map((date) => [date, values[dateField(date, section)] ?? null]));
  const sections = new Set(Object.keys(values).flatMap((field) => dateIn(field)?.section ?? []));
  return {
    title,
    weight,
    categoryId: values.categoryId,
    ...datesOf(),
    sectionDates: [...sections].map((section) => ({ section, ...datesOf(section) })),
    rules: {
      ...{ timeLimitMinutes, attempts, counts, startCode },
      latePenalty: { percent, per },
      release: { scores, answers, solutions },
      releaseAt: { scores: values.scoresAt, answers: values.answersAt, solutions: values.solutionsAt },
    },
  };
}

export const extensionValues = (extension: Extension | null): Values => ({
  dueAt: extension?.dueAt?.toISOString() ?? null,
  closesAt: extension?.closesAt?.toISOString() ?? null,
  extraMinutes: extension?.extraMinutes ?? 0,
  extraAttempts: extension?.extraAttempts ?? 0,
});

export type NamedCategory = { id: string; name: string };

/** How to name the fields of either, and their values, in a class's time zone. */
export const fieldWording = (zone: string, categories: NamedCategory[] = []) => ({
  name(field: string): string {
    const { date = field, section } = dateIn(field) ?? {};
    return (NAMES[date] ?? field) + (section ? ` of section “${section}”` : '');
  },
  text(field: string, value: Value): string {
    if (value === null) return field === 'attempts' ? 'any number' : 'none';
    if (typeof value === 'number') return `${value}${UNITS[field] ?? ''}`;
    if (field === 'categoryId') return `“${categories.find(({ id }) => id === value)?.name ?? 'another category'}”`;
    return isDate(field) ? formatInstant(value, zone) : `“${CHOICES[field]?.[value] ?? value}”`;
  },
});

/** For the audit trail: "due time from X to Y" for each field that differs. */
export function changesText(before: Values, after: Values, zone: string, categories?: NamedCategory[]): string {
  const { name, text } = fieldWording(zone, categories);
  return Object.keys({ ...before, ...after })
    .flatMap((field) => {
      const [from = null, to = null] = [before[field], after[field]];
      return from === to ? [] : `${name(field)} from ${text(field, from)} to ${text(field, to)}`;
    })
    .join('; ');
}
