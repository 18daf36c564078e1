// The rules in words, for pages and the audit trail. Uses nothing of the server, so client code may import it.

import { counted } from '../../words/counted.ts';
import type { Part, ReleaseTime, Rules } from './rules.ts';
import { IN_LESSON_NUMBER } from './terms.ts';

export const KINDS = { quiz: 'Quiz', lab: 'Lab', lesson: 'Lesson' };

export const PARTS: Record<Part, string> = {
  scores: 'Scores',
  answers: 'Answers',
  solutions: 'Solutions',
};

export const PART_NAMES = ['scores', 'answers', 'solutions'] as const;

export const RELEASES: Record<ReleaseTime, string> = {
  submitted: 'After each attempt',
  finished: 'After the last attempt',
  closed: 'Once it has closed for everyone',
  dated: 'On a date',
  held: 'When staff release them',
  released: 'Released',
};

export const COUNTS: Record<Rules['counts'], string> = {
  best: 'The best attempt',
  latest: 'The latest attempt',
  first: 'The first attempt',
  average: 'The average of all attempts',
};

export const PENALTY_PERIODS: Record<Rules['latePenalty']['per'], string> = {
  day: 'for each day begun',
  hour: 'for each hour begun',
  once: 'however late',
};

export const penaltyText = ({ percent, per }: Rules['latePenalty']) =>
  percent === 0 ? 'None' : `${percent}% ${PENALTY_PERIODS[per]}`;

export const attemptName = (number: number) =>
  number === IN_LESSON_NUMBER ? 'Work in the lesson' : `Attempt ${number}`;

export const percentText = (share: number) => `${Number((share * 100).toFixed(2))}%`;

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** "1 hour 30 minutes": the largest unit, and the next if there is any of it. */
export function spanText(ms: number): string {
  let seconds = Math.ceil(ms / 1000);
  const parts = Object.entries(UNITS).map(([unit, size]) => {
    const count = Math.floor(seconds / size);
    seconds %= size;
    return count > 0 ? counted(count, unit) : '';
  });
  const first = parts.findIndex(Boolean);
  return first < 0 ? '0 seconds' : `${parts[first]} ${parts[first + 1] ?? ''}`.trim();
}

/** What the planner makes. `share` is of the total, with categories, and `weight` is each one's without. */
export const ROLES = {
  lesson: { category: 'Lessons', share: 30, weight: 1, looksLike: /lesson|lab|homework|exercise/i },
  test: { category: 'Tests', share: 30, weight: 3, looksLike: /test|quiz/i },
  exam: { category: 'Exams', share: 40, weight: 10, looksLike: /exam|final/i },
};

/** For students. */
export const BROWSERS_SEEN = 'Staff can see how many browsers an attempt was opened in, and when.';
