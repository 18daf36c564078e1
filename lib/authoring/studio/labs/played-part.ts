import type { LabFile } from '../../../lab-format/schema/lab.ts';
import type { LabWords } from '../../../lab-format/schema/words.ts';
import { hash } from '../../../quiz/hash.ts';

/** A lab without its words, so that typing a brief asks for no new module. */
export const playedPart = ({ hints: _hints, debrief: _debrief, ...lab }: LabFile): LabFile => ({
  ...lab,
  title: 'Draft',
  brief: 'Draft',
});

export const versionOf = (lab: LabFile) => String(hash(JSON.stringify(playedPart(lab))));

/** The same for a lab that is code. A play shows its labels and titles. */
export const playedWords = ({ id, steps, goals, hidden }: LabWords): LabWords => ({
  ...{ id, steps, goals, hidden },
  title: 'Draft',
  brief: 'Draft',
});

export const versionWithWords = (code: { version: string }, words: LabWords) =>
  String(hash(code.version + JSON.stringify(playedWords(words))));
