import { type Answer, isBlank, pairsOf, type Verdict } from './answer.ts';
import type { DrawnQuestion } from './paper.ts';
import { saysSame } from './predict.ts';
import { plainText, readNumber } from './typed-answers.ts';

/** An answer that cannot be judged. In a self-check the student is asked again, and in an attempt it earns nothing. */
export interface Malformed {
  malformed: string;
}

type Of<Type extends DrawnQuestion['type']> = Extract<DrawnQuestion, { type: Type }>;
type Score = Pick<Verdict, 'credit' | 'feedback' | 'awaitsMarking'> | Malformed;
type Reply = { feedback?: string; credit?: number };

const scored = (credit: number, text?: string, option?: string): Score => ({
  credit,
  feedback: option || text ? [{ option, correct: credit === 1, text: text ?? '' }] : [],
});

const missed = (mistake: Reply | undefined, otherwise?: string) =>
  scored(mistake?.credit ?? 0, mistake?.feedback ?? (mistake?.credit ? undefined : otherwise));

function single(options: (Reply & { id: string; correct: boolean })[], answer: Answer): Score {
  const chosen = options.find(({ id }) => id === answer);
  if (!chosen) return { malformed: 'Choose one of the options.' };
  return scored(chosen.correct ? 1 : (chosen.credit ?? 0), chosen.feedback, chosen.id);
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
  return scored(Number(answer === question.answer), question.feedback[`${answer}`], `${answer}`);
}

function numeric(question: Of<'numeric'>, answer: Answer): Score {
  const given = typeof answer === 'string' ? readNumber(answer, question.unit) : undefined;
  if (given === undefined) return { malformed: 'Enter a number, such as 12 or 0.5.' };
  // The slack keeps 0.4 inside 0.3 ± 0.1, which binary fractions would put just outside.
  const near = ({ answer: value, tolerance = question.tolerance }: { answer: number; tolerance?: number }) =>
    Math.abs(given - value) <= tolerance + 4 * Number.EPSILON * Math.max(Math.abs(value), tolerance);
  return near(question) ? scored(1) : missed(question.mistakes.find(near), question.feedback);
}

function typed(question: Of<'text' | 'predict'>, accepted: string[], answer: Answer): Score {
  const given = typeof answer === 'string' ? plainText(answer, question.caseSensitive) : '';
  if (!given) return { malformed: 'Type your answer first.' };
  const same = (value: string) => plainText(value, question.caseSensitive) === given;
  const mistake = question.mistakes.find((known) => same(known.answer));
  return accepted.some(same) ? scored(1) : missed(mistake, question.feedback);
}

const placed = ({ id, feedback = '' }: Reply & { id: string }, correct: boolean) => ({
  option: id,
  correct,
  text: correct ? '' : feedback,
});

/** Counts pairs, so that one item out of place does not spoil all those that it pushes along. */
function ordering({ items }: Of<'ordering'>, answer: Answer): Score {
  const given = Array.isArray(answer) ? answer : [];
  const places = items.map(({ id }) => given.indexOf(id));
  if (given.length !== items.length || places.includes(-1)) return { malformed: 'Put the items in order first.' };
  const pairs = places.flatMap((place, index) => places.slice(index + 1).map((later) => Math.sign(later - place)));
  return {
    credit: Math.max(0, pairs.reduce((sum, sign) => sum + sign, 0) / pairs.length),
    feedback: items.map((item, index) => placed(item, places[index] === index)),
  };
}

function matching({ items }: Of<'matching'>, answer: Answer): Score {
  const given = pairsOf(answer);
  const feedback = items
    .filter(({ id }) => Object.hasOwn(given, id))
    .map((item) => placed(item, given[item.id] === item.match));
  if (feedback.length === 0) return { malformed: 'Choose a match for each item.' };
  return { credit: feedback.filter(({ correct }) => correct).length / items.length, feedback };
}

function predict(question: Of<'predict'>, answer: Answer): Score {
  const options = question.options?.map((option) => ({ ...option, correct: saysSame(option.text, question.output) }));
  return options ? single(options, answer) : typed(question, [question.output], answer);
}

function score(question: DrawnQuestion, answer: Answer): Score {
  switch (question.type) {
    case 'single':
      return single(question.options, answer);
    case 'multiple':
      return multiple(question, answer);
    case 'true-false':
      return trueFalse(question, answer);
    case 'numeric':
      return numeric(question, answer);
    case 'text':
      return typed(question, question.answers, answer);
    case 'ordering':
      return ordering(question, answer);
    case 'matching':
      return matching(question, answer);
    case 'predict':
      return predict(question, answer);
    case 'open':
      if (typeof answer !== 'string' || isBlank(answer)) return { malformed: 'Write your answer first.' };
      return { credit: 0, feedback: [], awaitsMarking: true };
    case 'lab':
      return { malformed: 'A lab is judged by running it.' };
  }
}

/** Applies a question's key to a stored answer. */
export function judge(question: DrawnQuestion, answer: Answer): Verdict | Malformed {
  const result = score(question, answer);
  if ('malformed' in result) return result;
  const correct = result.credit === 1;
  const credit = 'partialCredit' in question && !question.partialCredit ? Number(correct) : result.credit;
  return { correct, ...result, credit, ...(correct && { explanation: question.explanation }) };
}
