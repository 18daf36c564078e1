// How each question of an assignment worked, from one attempt for each student.
import type { z } from 'zod';
import { renderAnswer, renderText } from '../../content/question-text/render.ts';
import { inBatches } from '../../hosts/node/give-way.ts';
import { drawExample } from '../../quiz/paper.ts';
import type { Assignment } from '../assignments/schedule.ts';
import { columnOf, readColumn, studentsOf } from '../gradebook/book.ts';
import { listingSchema, matching, queryText, sectionsOf } from '../gradebook/listing.ts';
import {
  goalsFor,
  handedIn,
  headlineOf,
  type NumberedQuestion,
  questionsOf,
  type ScoredWork,
} from '../gradebook/scored-work.ts';
import { bandsOf, discrimination, mean, sum } from '../gradebook/statistics.ts';
import { grouped } from '../grouped.ts';
import { goalTalliesOf } from './goal-tallies.ts';
import { inBand, type Tally, talliesOf } from './tallies.ts';
import { type Tries, triesOf } from './tries.ts';

export const analysisQuerySchema = listingSchema.pick({ section: true }).extend({ attempt: queryText });

export type Flag = 'check-key' | 'backwards' | 'hard';

const PAPERS_AT_ONCE = 300;
const HARD_BELOW = 0.3;
const BACKWARDS_BELOW = -0.1;

/** Answers that have no points yet say nothing, either of their question or of the rest. */
function responsesOf({ id: attemptId, seatId, score }: ScoredWork, name: string) {
  const settled = score.questions.filter(({ awaitsMarking, isGrading }) => !awaitsMarking && !isGrading);
  const counting = settled.filter(({ question }) => !question.dropped);
  const [points, maxPoints] = [sum(counting.map((one) => one.points)), sum(counting.map((one) => one.maxPoints))];
  return score.questions.map((scored) => {
    const counts = counting.includes(scored);
    const restMax = maxPoints - (counts ? scored.maxPoints : 0);
    const rest = restMax > 1e-9 ? Number(((points - (counts ? scored.points : 0)) / restMax).toFixed(9)) : null;
    const credit = counts && scored.maxPoints > 0 ? scored.points / scored.maxPoints : null;
    return { name, attemptId, seatId, scored, rest, credit };
  });
}

/** The mark of a wrong key: the students who do best elsewhere agree on another answer. */
function strongFavourAWrongAnswer(tallies: Tally[]): boolean {
  const strong = (isRight: boolean) =>
    tallies.filter((tally) => tally.isRight === isRight).map((one) => inBand(one, 'upper'));
  return Math.max(0, ...strong(false)) > Math.max(1, ...strong(true));
}

async function analyse(
  { number, question, snapshot }: NumberedQuestion,
  given: ReturnType<typeof responsesOf>,
  tries: Map<string, Tries[]>,
) {
  const rests = given.flatMap(({ rest }) => rest ?? []);
  const bandOf = bandsOf(rests);
  const responses = given.map(({ name, attemptId, seatId, rest, scored }) => {
    return { scored, seatId, who: { name, attemptId, band: rest === null ? ('middle' as const) : bandOf(rest) } };
  });
  const credited = given.flatMap(({ credit, rest }) => (credit === null ? [] : [{ credit, rest }]));
  const [difficulty, separation] = [mean(credited.map(({ credit }) => credit)), discrimination(credited)];
  const drawn = drawExample(question);
  const tallies = question.type === 'lab' ? [] : talliesOf(drawn, responses);
  const flags: [Flag, boolean][] = [
    ['check-key', credited.length > 0 && (separation ?? 0) <= 0 && strongFavourAWrongAnswer(tallies)],
    ['backwards', (separation ?? 0) < BACKWARDS_BELOW],
    ['hard', (difficulty ?? 1) < HARD_BELOW],
  ];
  const { id, type, dropped } = question;
  const [first, ...others] = question.played ?? [];
  const prompt = headlineOf(snapshot, question);
  const shown = tallies.map(async ({ answer, ...tally }) => ({
    ...tally,
    text: answer === undefined || !drawn.format ? tally.text : await renderAnswer(drawn, answer),
  }));
  return {
    ...{ id, number, prompt, type, dropped, difficulty },
    /** The whole prompt, where `prompt` is one line. */
    wording: type === 'lab' ? prompt : await renderText(drawn, drawn.prompt),
    tallies: await Promise.all(shown),
    asked: given.length,
    /** The values in its prompt and options, if students had different ones. */
    example: others.length > 0 ? first?.values : undefined,
    discrimination: separation,
    hasBands: new Set(rests).size > 1,
    flag: flags.find(([, applies]) => applies)?.[0],
    lab:
      question.type === 'lab'
        ? goalTalliesOf(goalsFor(snapshot, question), responses, tries.get(question.lab))
        : undefined,
  };
}

export async function analysisOf(assignment: Assignment, query: z.infer<typeof analysisQuerySchema>) {
  const [work, enrolled, column] = await Promise.all([
    handedIn(assignment),
    studentsOf(assignment.classId),
    columnOf(assignment),
  ]);
  const students = matching(enrolled, query);
  const [rows, tries] = [await readColumn(column, students), await triesOf(assignment, students)];
  const workById = new Map(work.map((attempt) => [attempt.id, attempt]));
  const papers = await inBatches(rows, PAPERS_AT_ONCE, (batch) =>
    batch.flatMap(({ student, entry: { attempts, counted } }) => {
      const attempt = workById.get((query.attempt === 'first' ? attempts[0] : counted?.attempts.at(-1))?.id ?? '');
      return attempt ? [responsesOf(attempt, student.name)] : [];
    }),
  );
  const byQuestion = grouped(papers.flat(), ({ scored }) => scored.question.id);
  return {
    students: papers.length,
    hasRuns: tries.size > 0,
    sections: sectionsOf(enrolled),
    hasRetries: work.some(({ number }) => number > 1),
    items: await inBatches(await questionsOf(assignment, work), 1, (batch) =>
      Promise.all(batch.map((each) => analyse(each, byQuestion.get(each.question.id) ?? [], tries))),
    ),
  };
}

export type Analysis = Awaited<ReturnType<typeof analysisOf>>;
export type ItemAnalysis = Analysis['items'][number];
