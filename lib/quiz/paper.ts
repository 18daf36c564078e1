import { hash, shuffled } from './hash.ts';
import { type Variant, withValues } from './predict.ts';
import type { Question, QuestionOf, QuizDefinition } from './schema.ts';

/** `removed` counts for nothing, out of nothing. `full-credit` gives its points to everyone who drew it. */
export type Drop = 'removed' | 'full-credit';

/** A predict question has `played`: the only variants that can be drawn. */
export type CompiledQuestion = Question & { played?: Variant[]; dropped?: Drop };

/** Plain JSON that needs nothing else to be drawn and judged, but for its labs. It holds every key. */
export interface CompiledQuiz extends QuizDefinition {
  questions: CompiledQuestion[];
}

/** A question as one student gets it, key included. `seed` orders its options. */
export type DrawnQuestion = (Exclude<Question, { type: 'predict' }> | (QuestionOf<'predict'> & Variant)) & {
  seed?: number;
  dropped?: Drop;
};

/** For a page that shows a question once for the whole class: its placeholders hold its first variant's values. */
export function withExampleValues(question: CompiledQuestion): CompiledQuestion {
  const [first] = question.played ?? [];
  return question.type === 'predict' && first ? withValues(question, first.values) : question;
}

export function drawQuestion(compiled: CompiledQuestion, seed: number, shuffleOptions = true): DrawnQuestion {
  const { played = [], ...question } = compiled;
  const drawn = { seed, ...('options' in question && { shuffle: question.shuffle ?? shuffleOptions }) };
  if (question.type !== 'predict') return { ...question, ...drawn };
  const variant = played[hash(`${seed} variant ${question.id}`) % played.length];
  if (!variant) throw new Error(`The predict question "${question.id}" has not been played.`);
  return { ...withValues(question, variant.values), ...variant, ...drawn };
}

/** One student's questions, in their order. No key, points or feedback affects the draw, so a regrade draws the same. */
export function drawPaper(quiz: CompiledQuiz, seed: number): DrawnQuestion[] {
  const mixed = (list: CompiledQuestion[], purpose: string) => shuffled(list, `${seed} ${purpose}`, ({ id }) => id);
  const membersOf = (id: string) => quiz.questions.filter(({ pool }) => pool === id);
  const picked = new Set(quiz.pools.flatMap(({ id, draw }) => mixed(membersOf(id), 'pool').slice(0, draw)));
  const asked = quiz.questions.filter((question) => question.pool === undefined || picked.has(question));
  return (quiz.shuffleQuestions ? mixed(asked, 'order') : asked).map((question) =>
    drawQuestion(question, seed, quiz.shuffleOptions),
  );
}
