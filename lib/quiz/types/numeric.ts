import { z } from 'zod';
import { common, textSchema, wrongAnswers } from '../fields.ts';
import { parametersSchema, type Values, variantsSchema } from '../parameters.ts';
import { calculate, fillTexts, MAX_FORMULA, PlaceholderError } from '../placeholders.ts';
import { readNumber } from '../typed-answers.ts';
import { missed, scored } from './parts/scores.ts';
import { fitTyped, typedRow } from './parts/typing.ts';
import { questionType } from './question-type.ts';

const MAX_VARIANTS = 200;
/** More than anyone would type without being told to. */
const MAX_EXACT_DECIMALS = 6;

const formula = z.union([z.number(), textSchema.max(MAX_FORMULA, `can have at most ${MAX_FORMULA} characters`)], {
  error: ({ input }) => (input === undefined ? 'is missing' : 'must be a number, or a formula of the parameters'),
});

const TOLERANCE_RULE = 'must be a number, or a share of the answer such as `1%`';
const tolerance = z.union(
  [z.number().nonnegative('must not be negative'), z.string().regex(/^\d{1,3}(\.\d{1,9})? ?%$/, TOLERANCE_RULE)],
  { error: TOLERANCE_RULE },
);

// `parameters` and `variants` have no defaults, so that a question without them stays as it was stored.
const schema = z
  .strictObject({
    ...common,
    type: z.literal('numeric'),
    parameters: parametersSchema.optional(),
    variants: variantsSchema(MAX_VARIANTS).optional(),
    answer: formula.describe('A number, or a formula of the parameters such as `rate * seconds`'),
    tolerance: tolerance.default(0),
    unit: textSchema.optional(),
    ...wrongAnswers({ answer: formula, tolerance: tolerance.optional() }),
  })
  .superRefine(({ parameters = {}, answer, mistakes }, context) => {
    if (Object.keys(parameters).length > 0) return;
    [{ answer }, ...mistakes].forEach((one, index) => {
      if (faultOf(() => resultOf(one.answer, {})) === undefined) return;
      const path = index === 0 ? ['answer'] : ['mistakes', index - 1, 'answer'];
      context.addIssue({ code: 'custom', path, message: 'must be a number, or a formula of the parameters' });
    });
  });

type Written = z.output<typeof schema>;
type Target = { answer: number; tolerance: number };
type Drawn = Omit<Written, keyof Target | 'mistakes'> &
  Target & {
    values: Values;
    mistakes: (Omit<Written['mistakes'][number], keyof Target> & Target & { formula: string })[];
  };

function faultOf(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof PlaceholderError) return error.message;
    throw error;
  }
}

/** Twelve digits leave out what binary fractions add: 100.1 - 100 is 0.1. */
const cleaned = (value: number) => (Number.isInteger(value) ? value : Number(value.toPrecision(12)));

const resultOf = (answer: number | string, values: Values) =>
  typeof answer === 'number' ? answer : cleaned(calculate(answer, values));

function targetOf(written: number | string, leeway: number | string, values: Values): Target {
  const answer = resultOf(written, values);
  const tolerance = typeof leeway === 'number' ? leeway : cleaned((Math.abs(answer) * Number.parseFloat(leeway)) / 100);
  return { answer, tolerance };
}

const varies = ({ parameters = {} }: Pick<Written, 'parameters'>) => Object.keys(parameters).length > 0;

function withAnswers(question: Written, values: Values): Drawn {
  const mistakes = question.mistakes.map((one) => ({
    ...one,
    formula: `${one.answer}`,
    ...targetOf(one.answer, one.tolerance ?? question.tolerance, values),
  }));
  return { ...question, ...targetOf(question.answer, question.tolerance, values), values, mistakes };
}

/** The slack keeps 0.4 inside 0.3 ± 0.1, which binary fractions would put just outside. */
const isNear = (given: number, { answer, tolerance }: Target) =>
  Math.abs(given - answer) <= tolerance + 4 * Number.EPSILON * Math.max(Math.abs(answer), tolerance);

export const numeric = questionType(schema, {
  // Without parameters, `{{…}}` is text.
  draw: (question, { values } = { values: {} }): Drawn =>
    withAnswers(varies(question) ? fillTexts(question, values) : question, values),
  faultWith(question, values) {
    const fault = (message: string) => ({ field: 'answer', message });
    const { answer, tolerance } = withAnswers(question, values);
    if (typeof question.answer === 'number') return undefined;
    if (readNumber(`${answer}`) === undefined) return fault(`the answer is ${answer}, which cannot be typed.`);
    const [significand = ''] = `${answer}`.split('e');
    if (tolerance > 0 || (significand.split('.')[1] ?? '').length <= MAX_EXACT_DECIMALS) return undefined;
    return fault(`the answer is ${answer}, which nobody will type exactly. Give a tolerance, or use \`round(…, 2)\`.`);
  },
  shown: ({ unit }) => ({ unit }),
  fit: fitTyped,
  score(question, answer) {
    const given = typeof answer === 'string' ? readNumber(answer, question.unit) : undefined;
    if (given === undefined) return { malformed: 'Enter a number, such as 12 or 0.5.' };
    const mistake = question.mistakes.find((known) => isNear(given, known));
    return isNear(given, question) ? scored(1) : missed(mistake, question.feedback);
  },
  key: ({ answer }) => String(answer),
  keyText: ({ answer, tolerance }) => (tolerance === 0 ? `${answer}` : `${answer} ± ${tolerance}`),
  leeway: ({ tolerance }) => (tolerance > 0 ? `give or take ${tolerance}` : undefined),
  tally(question, answer, isRight) {
    const [given, right] = [readNumber(`${answer}`, question.unit), isRight(answer)];
    if (!varies(question) || given === undefined) return [typedRow(answer, given ?? `${answer}`.trim(), right)];
    // Each student had other numbers, so what they have in common is how they got theirs.
    const mistake = isNear(given, question) ? undefined : question.mistakes.find((known) => isNear(given, known));
    const other = right ? 'The right answer for their values' : 'Another number';
    const text = mistake ? `The expected mistake \`${mistake.formula}\`` : other;
    return [{ id: text, text, isRight: right }];
  },
});
