// Sorts a question's answers into the rows of its chart. Pure.
import { type Answer, isBlank } from '../../quiz/answer.ts';
import { judge } from '../../quiz/judge.ts';
import type { DrawnQuestion } from '../../quiz/paper.ts';
import type { TallyRow as Row } from '../../quiz/types/question-type.ts';
import { rulesOf } from '../../quiz/types/registry.ts';
import type { QuestionScore } from '../attempts/score.ts';
import type { Band } from '../gradebook/statistics.ts';
import { excerpt, outOf } from '../gradebook/words.ts';

export interface Responder {
  name: string;
  attemptId: string;
  /** By how they did on the other questions. */
  band: Band;
}

export interface Responded {
  who: Responder;
  scored: QuestionScore;
}

export interface Tally extends Row {
  people: Responder[];
}

const MOST_TYPED_ROWS = 8;
const NO_ANSWER: Row = { id: ' none', text: 'No answer', isRight: null };

function isRight(question: DrawnQuestion, answer: Answer): boolean {
  const verdict = judge(question, answer);
  return !('malformed' in verdict) && verdict.correct;
}

const rowsFor = (question: DrawnQuestion, answer: Answer) =>
  rulesOf(question).tally(question, answer, (given) => isRight(question, given));

/** The rows that are shown even if nobody chose them. */
function offered(example: DrawnQuestion, drawn: DrawnQuestion[]): Row[] {
  return (rulesOf(example).offered?.(example) ?? []).flatMap((answer) =>
    rowsFor(example, answer).map((row) => {
      if (!('values' in example)) return row;
      // With other numbers, another option may be the right one.
      const verdicts = new Set(drawn.map((question) => isRight(question, answer)));
      return { ...row, isRight: verdicts.size === 1 ? verdicts.has(true) : null };
    }),
  );
}

function rowsOf({ question, answer, points, maxPoints, awaitsMarking }: QuestionScore): Row[] {
  if (answer === undefined || isBlank(answer)) return [NO_ANSWER];
  const rows = rowsFor(question, answer);
  if (rows.length > 0)
    return rows.map((row) => (row.answer === undefined ? { ...row, text: excerpt(row.text, 200) } : row));
  const text = awaitsMarking ? 'Not marked yet' : `Marked ${outOf(points, maxPoints)}`;
  return [{ id: text, text, isRight: null }];
}

/** Options in their written order; anything else by how common it is, with the rarest wrong answers as one row. */
export function talliesOf(example: DrawnQuestion, responses: Responded[]): Tally[] {
  const options = offered(
    example,
    responses.map(({ scored }) => scored.question),
  );
  const tallies = new Map([...options, NO_ANSWER].map((row): [string, Tally] => [row.id, { ...row, people: [] }]));
  for (const { who, scored } of responses) {
    for (const row of rowsOf(scored)) {
      if (!tallies.has(row.id)) tallies.set(row.id, { ...row, people: [] });
      tallies.get(row.id)?.people.push(who);
    }
  }
  const all = [...tallies.values()];
  const [blank, ...given] = all.slice(options.length);
  given.sort((a, b) => Number(b.isRight === true) - Number(a.isRight === true) || b.people.length - a.people.length);
  const rare = given.filter(({ isRight }) => isRight === false).slice(MOST_TYPED_ROWS);
  const others = {
    id: ' others',
    text: 'Other wrong answers',
    isRight: null,
    people: [...new Set(rare.flatMap(({ people }) => people))],
  };
  const isRare = new Set(rare);
  return [
    ...all.slice(0, options.length),
    ...given.filter((tally) => !isRare.has(tally)),
    ...[others, blank].flatMap((tally) => (tally?.people.length ? [tally] : [])),
  ];
}

export const inBand = ({ people }: { people: Responder[] }, band: Band) =>
  people.filter((who) => who.band === band).length;
