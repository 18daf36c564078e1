// What the fixture course `exam-hall` has to assign, and answers to its labs.
import { readFileSync } from 'node:fs';

/** 12 points: `router` 2, `password` 1, `journey` 1, `printed` 1, the open `why` 3 and the lab `parcel` 4. */
export const MIDTERM = { kind: 'quiz', from: 'assessment', id: 'midterm' };
/** 10 points, for the question `lab-post-letter`, with one public goal and one hidden. */
export const LETTER_LAB = { kind: 'lab', id: 'post-letter' };

const LABS = { letter: 'letters/labs/post-letter', parcel: 'assessments/midterm/labs/send-parcel' };

/** Meets both goals. */
export const solutionOf = (lab) => ({
  'send.js': readFileSync(`tests/fixtures/courses/exam-hall/${LABS[lab]}/solution/send.js`, 'utf8').replace(
    /^.*\n/,
    '',
  ),
});

/** Meets the public goal, and misses the hidden one. */
export const halfOf = (lab) => ({ 'send.js': solutionOf(lab)['send.js'].replace(', { messageTtl: 60_000 }', '') });
