// From what the formats have in common to Warren's types. Texts are Markdown, and typed answers are not.
import { mapTexts, textsOf } from '../../quiz/written-texts.ts';
import { type Fields, type Note, Skip } from './collector.ts';
import { liftCode, toPlain } from './markdown.ts';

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

/** An LMS's form has spare rows, which it exports too. */
function withoutBlanks(answers: Weighted[], note: Note): Weighted[] {
  if (answers.some(({ text, weight }) => !text && weight > 0)) note('An empty answer that earned points was left out.');
  return answers.filter(({ text }) => text);
}

function noteNegatives(answers: Pick<Weighted, 'weight'>[], note: Note): void {
  if (answers.some(({ weight }) => weight < 0)) note('Negative marks are not kept: a wrong answer earns 0.');
}

export function choice(listed: Weighted[], isSingle: boolean, note: Note): Typed {
  const answers = withoutBlanks(listed, note);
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
  if (best < 1) note('No option earned all the points. The best one now does.');
  if (weights.lastIndexOf(best) !== key) note('Several options are marked as right. Any one of them earns the points.');
  noteNegatives(answers, note);
  const scored = (at: number) => (at === key ? { correct: true } : { credit: creditOf(weights[at] ?? 0) });
  return { type: 'single', shuffle, options: options.map((one, at) => ({ ...one, ...scored(at) })) };
}

export function shortText(listed: Weighted[], otherwise: string | undefined, note: Note): Typed {
  const answers = withoutBlanks(listed, note);
  const [right, rest] = [answers.filter(({ weight }) => weight >= 1), answers.filter(({ weight }) => weight < 1)];
  if (right.length === 0) throw new Skip('no answer earns all the points.');
  noteNegatives(rest, note);
  const praises = new Set(right.flatMap(({ feedback }) => feedback ?? []));
  if (praises.size > 1) note('Every right answer now gets the feedback of them all.');
  return {
    type: 'text',
    answers: [...new Set(right.map(({ text }) => text))],
    mistakes: rest.map(({ text, weight, feedback }) => ({ answer: text, feedback, credit: creditOf(weight) })),
    feedback: otherwise,
    praise: joined(...praises),
  };
}

/** Text is a formula, or a tolerance such as `1%`. */
export interface Interval extends Omit<Weighted, 'text'> {
  answer: number | string;
  tolerance: number | string;
}

export function between(low: number, high: number): Pick<Interval, 'answer' | 'tolerance'> {
  const tidy = (value: number) => Number(value.toPrecision(15));
  // The subtraction loses digits, so round it at the scale of the ends.
  const decimals = Math.max(0, Math.min(20, 14 - Math.ceil(Math.log10(Math.max(Math.abs(low), Math.abs(high), 1e-6)))));
  return { answer: tidy((low + high) / 2), tolerance: Number((Math.abs(high - low) / 2).toFixed(decimals)) };
}

/** Formulas may, for all that can be told here. */
const mayOverlap = (one: Interval, other: Interval) =>
  !(Math.abs(Number(one.answer) - Number(other.answer)) > Number(one.tolerance) + Number(other.tolerance));

/** In an LMS the first answer that fits decides. Here the key goes first, and then the others in their order. */
export function numeric(answers: Interval[], otherwise: string | undefined, note: Note): Typed {
  const at = answers.findIndex(({ weight }) => weight >= 1);
  const key = answers[at];
  if (!key) throw new Skip('no answer earns all the points.');
  if (answers.slice(0, at).some((earlier) => mayOverlap(earlier, key))) {
    note(
      'A number that fits the right answer earns all the points, even if it also fits one that was listed before it.',
    );
  }
  noteNegatives(answers, note);
  const others = answers.toSpliced(at, 1).map(({ weight, ...one }) => ({ ...one, credit: creditOf(weight) }));
  const { answer, tolerance, feedback: praise } = key;
  return { type: 'numeric', answer, tolerance, mistakes: others, feedback: otherwise, praise };
}

/** A pair with no left side only adds an option. */
export function matching(pairs: { left: string; right: string; feedback?: string }[], note: Note): Typed {
  const options = [...new Set(pairs.map(({ right }) => right))].filter(Boolean);
  const listed = pairs.filter(({ left }) => left);
  const asked = listed.filter(
    (pair) => pair.right && listed.find(({ left, right }) => left === pair.left && right === pair.right) === pair,
  );
  if (asked.length < listed.length)
    note('Repeated or unanswered items were left out, and the others share the points.');
  const items = asked.map(({ left, right, feedback }, at) => ({
    id: `item-${at + 1}`,
    text: left,
    match: idAt(options.indexOf(right)),
    feedback,
  }));
  return { type: 'matching', items, options: options.map((text, at) => ({ id: idAt(at), text })) };
}

export const ordering = (texts: (string | undefined)[], partialCredit: boolean): Typed => ({
  type: 'ordering',
  items: texts.map((text, at) => ({ id: `item-${at + 1}`, text })),
  partialCredit,
});

export function open(solution: string | undefined, note: Note): Typed {
  if (!solution) note('An open question needs a worked solution, and this one came without. Write one.');
  return { type: 'open', solution: solution ?? 'No worked solution has been written.' };
}

/** Feedback on the answer as a whole. */
export interface Replies {
  ifRight?: string;
  ifPartly?: string;
  ifWrong?: string;
}

type Entry = { feedback?: string; correct?: boolean; credit?: number };

/** Puts each reply where it is shown to those that it was written for, and to nobody else. */
export function withReplies(typed: Typed, { ifRight, ifPartly, ifWrong }: Replies, note: Note): Typed {
  const praised = { ...typed, praise: joined(typed.praise as string | undefined, ifRight) };
  const adding = (field: string, replyTo: (entry: Entry) => string | undefined) => ({
    ...praised,
    [field]: (typed[field] as Entry[]).map((one) => ({ ...one, feedback: joined(one.feedback, replyTo(one)) })),
  });
  if (typed.type === 'single') {
    return adding('options', ({ correct, credit }) =>
      correct || credit === 1 ? undefined : credit ? ifPartly : ifWrong,
    );
  }
  if (ifPartly) note('The feedback for a partly right answer is not kept.');
  if (!ifWrong) return praised;
  if (typed.type === 'text' || typed.type === 'numeric') {
    return { ...adding('mistakes', ({ credit }) => (credit ? undefined : ifWrong)), feedback: ifWrong };
  }
  if (typed.type === 'true-false') {
    const [feedback, wrong] = [typed.feedback as Record<string, string | undefined>, `${!typed.answer}`];
    return { ...praised, feedback: { ...feedback, [wrong]: joined(feedback[wrong], ifWrong) } };
  }
  if (typed.type === 'open') return typed;
  note('The feedback for a wrong answer is shown with each part of it that is wrong.');
  return adding(typed.type === 'multiple' ? 'options' : 'items', ({ correct }) => (correct ? undefined : ifWrong));
}

/** Puts a question together. `general` is feedback for everyone, which an open question has used as its solution. */
export function question(prompt: string, typed: Typed, general?: string): Fields {
  const fields: Fields = { ...liftCode(prompt), ...typed, explanation: typed.type === 'open' ? undefined : general };
  const isPlain = textsOf(fields).every(({ text }) => toPlain(text) !== undefined);
  return isPlain ? mapTexts(fields, (text) => toPlain(text) ?? text) : { format: 'markdown', ...fields };
}
