// What an assignment's copy gets, in its own class or in next term's.
import { z } from 'zod';
import { dropQuestion } from '../../quiz/corrections.ts';
import { settingsValues } from '../assignments/fields.ts';
import type { Settings } from '../assignments/settings.ts';
import { shiftedValues } from '../assignments/shift.ts';
import { loadSnapshot, storeSnapshot } from '../assignments/snapshots.ts';
import { PART_NAMES } from '../assignments/wording.ts';
import { settingsFrom } from './store.ts';

const DAYS_RULE = 'Dates can move by whole days, up to ten years.';

export const daysSchema = z.int(DAYS_RULE).min(-3660, DAYS_RULE).max(3660, DAYS_RULE);

/** What was released by hand is held again. */
export function copiedSettings(original: Settings, days: number, timeZone: string): Settings {
  const values = shiftedValues(settingsValues(original), days, timeZone);
  for (const part of PART_NAMES) if (values[part] === 'released') values[part] = 'held';
  return settingsFrom(values);
}

/** Points that everyone was given made up for one sitting. Corrected keys and weights, and dropped questions, stay. */
export async function copiedSnapshot(hash: string): Promise<string> {
  const snapshot = await loadSnapshot(hash);
  const given = snapshot.quiz.questions.filter(({ dropped }) => dropped === 'full-credit');
  if (given.length === 0) return hash;
  return storeSnapshot({
    ...snapshot,
    quiz: given.reduce((quiz, { id }) => dropQuestion(quiz, id, undefined), snapshot.quiz),
  });
}
