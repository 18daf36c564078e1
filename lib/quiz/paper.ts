import { hash, shuffled } from './hash.ts';
import type { Variant } from './parameters.ts';
import type { Question, QuizDefinition } from './schema.ts';
import { type Drawn, rulesOf } from './types/registry.ts';

/** `removed` counts for nothing, out of nothing. `full-credit` gives its points to everyone who drew it. */
export type Drop = 'removed' | 'full-credit';

/** A question with parameters has `played`: the only variants that can be drawn. */
export type CompiledQuestion = Question & { played?: Variant[]; dropped?: Drop };

/** Plain JSON that needs nothing else to be drawn and judged, but for its labs. It holds every key. */
export interface CompiledQuiz extends QuizDefinition {
  questions: CompiledQuestion[];
}

/** A question as one student gets it, key included. `seed` orders its options. */
export type DrawnQuestion = Drawn & { seed?: number; dropped?: Drop };

export function drawQuestion(compiled: CompiledQuestion, seed: number, shuffleOptions = true): DrawnQuestion {
  const { played = [], ...question } = compiled;
  const variant = played[hash(`${seed} variant ${question.id}`) % played.length];
  const drawn = rulesOf(question).draw?.(question, variant) ?? (question as Drawn);
  const shuffle = 'options' in question && {
    shuffle: ('shuffle' in question ? question.shuffle : undefined) ?? shuffleOptions,
  };
  return { ...drawn, seed, ...shuffle };
}

/** For a page that shows a question once for the whole class: it has its first variant's values. */
export const drawExample = (question: CompiledQuestion, seed = 0, shuffleOptions = false) =>
  drawQuestion({ ...question, played: question.played?.slice(0, 1) }, seed, shuffleOptions);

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
