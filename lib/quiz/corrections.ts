// Changes to a quiz that students have already seen.
import { isSame } from '../sync/is-same.ts';
import { itemsOf, optionsOf } from './handles.ts';
import { type CompiledQuestion, type CompiledQuiz, type Drop, drawQuestion } from './paper.ts';
import { PlaceholderError } from './placeholders.ts';
import { publicQuestion } from './public-question.ts';
import type { Question } from './schema.ts';
import { faultAmong } from './variants.ts';

function changed(
  quiz: CompiledQuiz,
  id: string,
  change: (question: CompiledQuestion) => CompiledQuestion,
): CompiledQuiz {
  return { ...quiz, questions: quiz.questions.map((question) => (question.id === id ? change(question) : question)) };
}

/** The question stays in the draw, and stops counting. With undefined it counts again. */
export const dropQuestion = (quiz: CompiledQuiz, id: string, dropped: Drop | undefined) =>
  changed(quiz, id, (question) => ({ ...question, dropped }));

/** The question as its author wrote it, for the editor and for `questionSchema`. */
export function writtenQuestion({ played: _played, dropped: _dropped, ...question }: CompiledQuestion): Question {
  return question;
}

/** Puts an edited question in its place. Pass the result to `correctionFaults`. */
export const correctQuestion = (quiz: CompiledQuiz, edited: Question) =>
  changed(quiz, edited.id, ({ played, dropped }) => ({ ...edited, played, dropped }));

/** All that any student can have been shown of a question, and the ids under which their answer is stored. */
function asked(question: CompiledQuestion, shuffleOptions: boolean | undefined): string {
  const versions = question.played?.map((variant) => ({ ...question, played: [variant] })) ?? [question];
  const forms = versions.map((version) => {
    const drawn = drawQuestion(version, 0, shuffleOptions);
    const ids = [optionsOf(drawn), itemsOf(drawn)].map((list) => list.map(({ id, text }) => `${id} ${text}`).sort());
    return [{ ...publicQuestion(drawn), points: 0 }, ids, 'shuffle' in drawn && drawn.shuffle];
  });
  return JSON.stringify(forms);
}

const parametersOf = (question: Question) => ('parameters' in question && question.parameters) || {};

const drawOf = ({ shuffleQuestions, pools, questions }: CompiledQuiz) =>
  JSON.stringify([shuffleQuestions, pools.map(({ id, draw }) => [id, draw]), questions.map((q) => [q.id, q.pool])]);

/** Why `corrected` cannot regrade attempts at `shown`, in sentences. Only keys, points and feedback may differ. */
export function correctionFaults(shown: CompiledQuiz, corrected: CompiledQuiz): string[] {
  if (drawOf(shown) !== drawOf(corrected)) {
    return [
      'A correction cannot add, remove or move questions, or change pools or shuffling. Drop a question instead.',
    ];
  }
  return shown.questions.flatMap((before, index) => {
    const after = corrected.questions[index] ?? before;
    const changedPrompt = `A correction to "${before.id}" can change its key, points and feedback, but not what students were shown.`;
    if (before.type !== after.type || !isSame(parametersOf(before), parametersOf(after))) return changedPrompt;
    if (before === after && shown.shuffleOptions === corrected.shuffleOptions) return [];
    const fault = faultAmong(writtenQuestion(after), after.played?.map(({ values }) => values) ?? [{}]);
    if (fault) return `The correction to "${before.id}" cannot be used. ${fault.message}`;
    try {
      return asked(before, shown.shuffleOptions) === asked(after, corrected.shuffleOptions) ? [] : changedPrompt;
    } catch (error) {
      if (error instanceof PlaceholderError) return `In "${before.id}", ${error.message}`;
      throw error;
    }
  });
}
