// Answers that GIFT and Moodle XML share. Of typed ones, the first that fits decides, and `*` fits anything.
import { numeric, ordering, shortText, type Typed, type Weighted } from '../build.ts';
import { type Note, Skip } from '../collector.ts';

const WILDCARD = /(?<!\\)\*+/g;
/** A star that is a whole word of a binding key. */
const BINDING_KEY = /\*\.[\w*#]|[\w*#]\.\*/;

/** The answers before the one that fits anything, and that one's feedback. */
export function splitAtAnything<Answer extends Weighted>(
  answers: Answer[],
  note: Note,
): [Answer[], string | undefined] {
  const at = answers.findIndex(({ text, weight }) => text === '*' && (weight < 1 || answers.length > 1));
  const other = answers[at];
  if (other && other.weight > 0) note('The credit for any other answer is not kept: such an answer earns 0.');
  return other ? [answers.slice(0, at), other.feedback] : [answers, undefined];
}

export function shortAnswer(answers: Weighted[], note: Note): Typed {
  const [listed, otherwise] = splitAtAnything(answers, note);
  const spellings = listed.flatMap((answer) => {
    const unescaped = (text: string) => ({ ...answer, text: text.replaceAll('\\*', '*').trim() });
    const bare = answer.text.replace(WILDCARD, '');
    if (bare === answer.text) return unescaped(bare);
    note('A "*" in an answer stands for itself here, where in Moodle it matches anything.');
    return BINDING_KEY.test(answer.text) || !bare.trim() ? unescaped(answer.text) : [bare, answer.text].map(unescaped);
  });
  return shortText(spellings, otherwise, note);
}

function numberIn(text: string): number {
  const value = text.trim() ? Number(text.replace(',', '.')) : Number.NaN;
  if (Number.isFinite(value)) return value;
  throw new Skip(`"${text.slice(0, 40)}" is not a number.`);
}

export function numerical(answers: (Weighted & { tolerance: string })[], note: Note): Typed {
  const [listed, otherwise] = splitAtAnything(answers, note);
  const intervals = listed.map(({ text, tolerance, ...rest }) => ({
    ...rest,
    answer: numberIn(text),
    tolerance: Math.abs(numberIn(tolerance || '0')),
  }));
  return numeric(intervals, otherwise, note);
}

/** `settings` holds Moodle's words for how items are chosen and scored. */
export function inOrder(items: string[], settings: string, note: Note): Typed {
  const isWhole = settings.includes('ALL_OR_NOTHING');
  if (!isWhole)
    note('A partly right order is scored by how many pairs of items are in order, and not by Moodle’s rule.');
  if (/\b(RANDOM|CONTIGUOUS)\b/.test(settings)) note('Every student now gets all the items.');
  return ordering(items, !isWhole);
}
