import type { Answer, Verdict } from './answer.ts';
import type { Question } from './schema.ts';
import { plainText, readNumber } from './typed-answers.ts';

/** An answer that cannot be judged. It is neither right nor wrong, and the student is asked again. */
export interface Malformed {
  malformed: string;
}

type Of<Type extends Question['type']> = Extract<Question, { type: Type }>;
type Score = Pick<Verdict, 'credit' | 'feedback'> | Malformed;

const allOrNothing = (correct: boolean, text?: string, option?: string): Score => ({
  credit: correct ? 1 : 0,
  feedback: option || text ? [{ option, correct, text: text ?? '' }] : [],
});

function single({ options }: Of<'single'>, answer: Answer): Score {
  const chosen = options.find(({ id }) => id === answer);
  if (!chosen) return { malformed: 'Choose one of the options.' };
  return allOrNothing(chosen.correct, chosen.feedback, chosen.id);
}

/** Right options share the credit, and so do wrong ones against it: ticking everything earns nothing. */
function multiple({ options }: Of<'multiple'>, answer: Answer): Score {
  const ids = new Set(Array.isArray(answer) ? answer : []);
  const chosen = options.filter(({ id }) => ids.has(id));
  if (chosen.length === 0 || chosen.length !== ids.size) return { malformed: 'Choose one or more of the options.' };
  const share = (correct: boolean) => {
    const count = (list: typeof options) => list.filter((option) => option.correct === correct).length;
    return count(chosen) / Math.max(1, count(options));
  };
  return {
    credit: Math.max(0, share(true) - share(false)),
    feedback: chosen.map(({ id, correct, feedback = '' }) => ({ option: id, correct, text: feedback })),
  };
}

function trueFalse(question: Of<'true-false'>, answer: Answer): Score {
  if (typeof answer !== 'boolean') return { malformed: 'Choose true or false.' };
  return allOrNothing(answer === question.answer, question.feedback[`${answer}`], `${answer}`);
}

function numeric(question: Of<'numeric'>, answer: Answer): Score {
  const given = typeof answer === 'string' ? readNumber(answer, question.unit) : undefined;
  if (given === undefined) return { malformed: 'Enter a number, such as 12 or 0.5.' };
  // The slack keeps 0.4 inside 0.3 ± 0.1, which binary fractions would put just outside.
  const slack = 4 * Number.EPSILON * Math.max(Math.abs(question.answer), question.tolerance);
  const near = (value: number) => Math.abs(given - value) <= question.tolerance + slack;
  if (near(question.answer)) return allOrNothing(true);
  return allOrNothing(false, question.mistakes.find((mistake) => near(mistake.answer))?.feedback ?? question.feedback);
}

function text(question: Of<'text'>, answer: Answer): Score {
  const given = typeof answer === 'string' ? plainText(answer, question.caseSensitive) : '';
  if (!given) return { malformed: 'Type your answer first.' };
  const same = (value: string) => plainText(value, question.caseSensitive) === given;
  if (question.answers.some(same)) return allOrNothing(true);
  return allOrNothing(false, question.mistakes.find((mistake) => same(mistake.answer))?.feedback ?? question.feedback);
}

function score(question: Question, answer: Answer): Score {
  switch (question.type) {
    case 'single':
      return single(question, answer);
    case 'multiple':
      return multiple(question, answer);
    case 'true-false':
      return trueFalse(question, answer);
    case 'numeric':
      return numeric(question, answer);
    case 'text':
      return text(question, answer);
  }
}

/** Applies a question's key to a raw answer. */
export function judge(question: Question, answer: Answer): Verdict | Malformed {
  const result = score(question, answer);
  if ('malformed' in result) return result;
  const correct = result.credit === 1;
  return { correct, ...result, ...(correct && { explanation: question.explanation }) };
}
