// From what the formats have in common to Warren's types.
import { type Fields, type Note, Skip } from './collector.ts';

/** An option or an accepted answer. `weight` is from -1 to 1. */
export interface Weighted {
  text: string;
  weight: number;
  feedback?: string;
}

export type Typed = Omit<Fields, 'prompt'> & Pick<Fields, 'type'>;

const idAt = (index: number) => (index < 26 ? String.fromCharCode(97 + index) : `n${index + 1}`);
const creditOf = (weight: number) => (weight > 0 ? Number(Math.min(1, weight).toFixed(4)) : undefined);
export const joined = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n') || undefined;

/** Such options make sense only where they were written. */
const POSITIONAL =
  /\b(all|none|both|neither|any) of the (above|below)\b|^(both |neither )?[a-e1-5](,| and | or | nor |&) ?[a-e1-5]\b/i;

export function choice(answers: Weighted[], isSingle: boolean, note: Note): Typed {
  const best = Math.max(0, ...answers.map(({ weight }) => weight));
  if (best === 0) throw new Skip('no answer is marked as right.');
  const shuffle = answers.some(({ text }) => POSITIONAL.test(text)) ? false : undefined;
  const options = answers.map(({ text, feedback }, index) => ({ id: idAt(index), text, feedback }));
  const weights = answers.map(({ weight }) => weight);
  if (!isSingle) {
    const [right, wrong] = [weights.filter((weight) => weight > 0), weights.filter((weight) => weight <= 0)];
    const isEven = (list: number[], sum: number) => list.every((weight) => Math.abs(weight - sum / list.length) < 0.01);
    if (!isEven(right, 1) || !isEven(wrong, -1)) {
      note(
        'The weights are not kept: right options share the points equally, and wrong ones count equally against them.',
      );
    }
    return {
      type: 'multiple',
      shuffle,
      options: options.map((one, at) => ({ ...one, correct: (weights[at] ?? 0) > 0 })),
    };
  }
  const key = weights.indexOf(best);
  if (weights.lastIndexOf(best) !== key) note('Several options are marked as right. Any one of them earns the points.');
  if (weights.some((weight) => weight < 0)) note('Negative marks are not kept: a wrong option earns 0.');
  const scored = (at: number) => (at === key ? { correct: true } : { credit: creditOf(weights[at] ?? 0) });
  return { type: 'single', shuffle, options: options.map((one, at) => ({ ...one, ...scored(at) })) };
}

/** The feedback of a right answer has one place here, the explanation. */
export function shortText(answers: Weighted[], otherwise?: string): Typed {
  const [right, rest] = [answers.filter(({ weight }) => weight >= 1), answers.filter(({ weight }) => weight < 1)];
  if (right.length === 0) throw new Skip('no answer earns all the points.');
  return {
    type: 'text',
    answers: right.map(({ text }) => text),
    mistakes: rest.map(({ text, weight, feedback }) => ({ answer: text, feedback, credit: creditOf(weight) })),
    feedback: otherwise,
    explanation: joined(...new Set(right.map(({ feedback }) => feedback))),
  };
}

export interface Interval extends Omit<Weighted, 'text'> {
  answer: number;
  tolerance: number;
}

export function between(low: number, high: number): Pick<Interval, 'answer' | 'tolerance'> {
  const tidy = (value: number) => Number(value.toPrecision(15));
  // The subtraction loses digits, so round it at the scale of the ends.
  const decimals = Math.max(0, Math.min(20, 14 - Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high), 1e-6)))));
  return { answer: tidy((low + high) / 2), tolerance: Number((Math.abs(high - low) / 2).toFixed(decimals)) };
}

export function numeric(answers: Interval[], otherwise?: string): Typed {
  const key = answers.find(({ weight }) => weight >= 1);
  if (!key) throw new Skip('no answer earns all the points.');
  const others = answers
    .filter((one) => one !== key)
    .map(({ weight, ...one }) => ({ ...one, credit: creditOf(weight) }));
  const { answer, tolerance, feedback: explanation } = key;
  return { type: 'numeric', answer, tolerance, mistakes: others, feedback: otherwise, explanation };
}

/** A pair with no left side only adds an option. */
export function matching(pairs: { left: string; right: string; feedback?: string }[]): Typed {
  const options = [...new Set(pairs.map(({ right }) => right))];
  const items = pairs
    .filter(({ left }) => left)
    .map(({ left, right, feedback }, at) => ({
      id: `item-${at + 1}`,
      text: left,
      match: idAt(options.indexOf(right)),
      feedback,
    }));
  return { type: 'matching', items, options: options.map((text, at) => ({ id: idAt(at), text })) };
}

export function open(solution: string | undefined, note: Note): Typed {
  if (!solution) note('An open question needs a worked solution, and this one came without. Write one.');
  return { type: 'open', solution: solution ?? 'No worked solution has been written.' };
}

/** Puts a question together. `general` is feedback for everyone, which an open question has used as its solution. */
export function question(
  wording: { text: string; code?: string; language?: string },
  typed: Typed,
  general?: string,
): Fields {
  const { text: prompt, code, language = 'text' } = wording;
  const explanation = joined(typed.explanation as string | undefined, typed.type === 'open' ? undefined : general);
  return { prompt, ...(code && { code, language }), ...typed, explanation };
}
