// What students will meet, in one sentence. It reads a form's fields, so it must bear with those that are half filled in.
import { type Values, valueAt } from '../../sync/edit.ts';
import { counted } from '../../words/counted.ts';
import { formatInstant } from '../classes/format-instant.ts';
import { dateIn } from './fields.ts';
import { MINUTE_MS } from './terms.ts';
import { PENALTY_PERIODS, spanText } from './wording.ts';

export function whatStudentsMeet(kind: string, values: Values, zone: string, now = new Date()): string {
  const [opensAt, dueAt, closesAt] = ['opensAt', 'dueAt', 'closesAt'].map((date) => valueAt(values, date));
  const { timeLimitMinutes, attempts, startCode, percent, per } = values;
  const at = (time: string | number) => formatInstant(time, zone);
  const hasCome = (time: string | number) => new Date(time) <= now;
  const hasOwnDates = Object.entries(values).some(([field, time]) => time && dateIn(field)?.section);
  const who = hasOwnDates ? 'Unless their section has other dates, students' : 'Students';
  if (closesAt && hasCome(closesAt)) return `${who} cannot start this ${kind}, because it closed on ${at(closesAt)}.`;

  const start = opensAt && !hasCome(opensAt) ? `from ${at(opensAt)}` : 'at once';
  const isOnItsPage = kind === 'lesson' && !timeLimitMinutes && !startCode;
  const limit = timeLimitMinutes ? spanText(Number(timeLimitMinutes) * MINUTE_MS) : 'no time limit';
  const tries = attempts ? counted(Number(attempts), 'attempt') : 'any number of attempts';
  const terms = isOnItsPage ? 'on its own page' : `with ${startCode ? 'a start code, ' : ''}${limit} and ${tries}`;

  const deadline = dueAt ?? closesAt;
  const cost = percent
    ? `for ${percent}% off ${PENALTY_PERIODS[per as keyof typeof PENALTY_PERIODS]}`
    : 'with no penalty';
  const late =
    dueAt && dueAt !== closesAt
      ? `, with late work taken ${closesAt ? `until ${at(closesAt)}` : 'at any time'} ${cost}`
      : '';
  const end = deadline ? `it ${hasCome(deadline) ? 'was' : 'is'} due on ${at(deadline)}${late}` : 'it has no deadline';
  return `${who} can start this ${kind} ${start}, ${terms}, and ${end}.`;
}
