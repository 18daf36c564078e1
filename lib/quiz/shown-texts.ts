// Puts rendered texts in the place of Markdown, in all that goes to a page.
import type { Verdict } from './answer.ts';
import type { PublicQuestion } from './public-question.ts';
import type { ReviewedQuestion } from './review.ts';
import type { Text } from './text.ts';
import { hasMarkdownOptions } from './written-texts.ts';

export type Show = (text: Text) => Text;

export function showQuestion(question: PublicQuestion, show: Show): PublicQuestion {
  const { prompt, options, items } = question;
  const each = (entries: NonNullable<typeof items>) => entries.map(({ id, text }) => ({ id, text: show(text) }));
  return {
    ...question,
    prompt: show(prompt),
    ...(options && hasMarkdownOptions(question) && { options: each(options) }),
    ...(items && { items: each(items) }),
  };
}

const showNotes = ({ explanation, solution }: Pick<Verdict, 'explanation' | 'solution'>, show: Show) => ({
  ...(explanation && { explanation: show(explanation) }),
  ...(solution && { solution: show(solution) }),
});

export const showVerdict = (verdict: Verdict, show: Show): Verdict => ({
  ...verdict,
  ...showNotes(verdict, show),
  feedback: verdict.feedback.map((one) => ({ ...one, text: one.text && show(one.text) })),
});

export const showReview = (review: ReviewedQuestion, show: Show): ReviewedQuestion => ({
  ...review,
  ...showNotes(review, show),
  question: showQuestion(review.question, show),
  ...(review.verdict && { verdict: showVerdict(review.verdict, show) }),
});
