import { Refusal } from '../../words/refusal.ts';

export const MAX_FILE_BYTES = 5_000_000;
export const MAX_UNPACKED_BYTES = 40_000_000;
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 2_000_000;
export const MAX_STUDENTS = 5000;

export const tooMany = (holder: string, limit: number, what: string) =>
  new Refusal(413, `${holder} can have at most ${limit.toLocaleString('en')} ${what}.`);
