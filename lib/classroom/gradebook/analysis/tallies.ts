// Sorts a question's answers into the rows of its chart. Pure.
import { type Answer, isBlank, pairsOf } from '../../../quiz/answer.ts';
import { answerText } from '../../../quiz/answer-text.ts';
import { optionsOf } from '../../../quiz/handles.ts';
import { judge } from '../../../quiz/judge.ts';
import type { CompiledQuestion, DrawnQuestion } from '../../../quiz/paper.ts';
import { plainText, readNumber } from '../../../quiz/typed-answers.ts';
import type { QuestionScore } from '../../attempts/score.ts';
import { excerpt, outOf } from '../words.ts';
import type { Band } from './statistics.ts';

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

export interface Tally {
  id: string;
  text: string;
  /** Null where an answer is neither right nor wrong. */
  isRight: boolean | null;
  people: Responder[];
}

type Row = Omit<Tally, 'people'>;

const MOST_TYPED_ROWS = 8;
const NO_ANSWER: Row = { id: ' none', text: 'No answer', isRight: null };

function isRight(question: DrawnQuestion, answer: Answer): boolean {
  const verdict = judge(question, answer);
  return !('malformed' in verdict) && verdict.correct;
}

/** The rows that are shown even if nobody chose them. */
function offered(written: CompiledQuestion, drawn: DrawnQuestion[]): Row[] {
  if (written.type === 'true-false') {
    return [true, false].map((value) => ({
      id: `${value}`,
      text: value ? 'True' : 'False',
      isRight: value === written.answer,
    }));
  }
  if (written.type === 'single' || written.type === 'multiple') {
    return written.options.map(({ id, text, correct, ...rest }) => {
      return { id, text, isRight: correct || ('credit' in rest && rest.credit === 1) };
    });
  }
  if (written.type !== 'predict') return [];
  // With other numbers, another option may be the right one.
  return (written.options ?? []).map(({ id, text }) => {
    const verdicts = new Set(drawn.map((question) => isRight(question, id)));
    return { id, text, isRight: verdicts.size === 1 ? verdicts.has(true) : null };
  });
}

function rowsOf({ question, answer, points, maxPoints, awaitsMarking }: QuestionScore): Row[] {
  if (answer === undefined || isBlank(answer)) return [NO_ANSWER];
  if (question.type === 'open') {
    const text = awaitsMarking ? 'Not marked yet' : `Marked ${outOf(points, maxPoints)}`;
    return [{ id: text, text, isRight: null }];
  }
  if (question.type === 'matching') {
    const wrong = question.items.filter(({ id, match }) => pairsOf(answer)[id] !== match);
    if (wrong.length === 0) return [{ id: ' right', text: 'Every pair right', isRight: true }];
    return wrong.map(({ id, text: item }) => {
      const option = pairsOf(answer)[id];
      const text = option ? answerText(question, { [id]: option }) : `${item}, left unmatched`;
      return { id: text, text, isRight: false };
    });
  }
  if (optionsOf(question).length > 0 || question.type === 'true-false') {
    return [answer]
      .flat()
      .map((id) => ({ id: `${id}`, text: answerText(question, id), isRight: isRight(question, id) }));
  }
  const [text, right] = [answerText(question, answer), isRight(question, answer)];
  if (question.type === 'predict' && right)
    return [{ id: ' right', text: 'What their program printed', isRight: true }];
  const number = question.type === 'numeric' ? readNumber(text, question.unit) : undefined;
  const id = `${right} ${number ?? plainText(text, 'caseSensitive' in question && question.caseSensitive)}`;
  return [{ id, text: excerpt(text, 200), isRight: right }];
}

/** Options in their written order; anything else by how common it is, with the rarest wrong answers as one row. */
export function talliesOf(written: CompiledQuestion, responses: Responded[]): Tally[] {
  const options = offered(
    written,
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
