import type { Lesson } from './course.ts';

const LAB_MINUTES = 10;
const QUESTION_MINUTES = 1;

/** How many minutes a lesson takes. The lesson itself is its text, figures and examples. */
export function timeOf({ readingMinutes, tryingMinutes, labIds, labMinutes, quiz }: Lesson) {
  const lesson = readingMinutes + tryingMinutes;
  const labs = labIds.length === 0 ? 0 : (labMinutes ?? LAB_MINUTES * labIds.length);
  const questions = QUESTION_MINUTES * (quiz?.value?.questions.filter(({ type }) => type !== 'lab').length ?? 0);
  return { lesson, labs, questions, total: lesson + labs + questions };
}
