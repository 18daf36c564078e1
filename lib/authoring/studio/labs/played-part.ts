import type { LabFile } from '../../../lab-format/schema/lab.ts';
import { hash } from '../../../quiz/hash.ts';

/** A lab without its words, so that typing a brief asks for no new module. */
export const playedPart = ({ hints: _hints, debrief: _debrief, ...lab }: LabFile): LabFile => ({
  ...lab,
  title: 'Draft',
  brief: 'Draft',
});

export const versionOf = (lab: LabFile) => String(hash(JSON.stringify(playedPart(lab))));
