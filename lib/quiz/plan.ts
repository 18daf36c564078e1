import type { Plan, PlanItem } from './plan-schema.ts';
import { asksNothing } from './pools.ts';
import type { Question, QuizDefinition } from './schema.ts';

export type { Plan, PlanItem };

export interface Source {
  question: Question;
  /** Whether a student could look its answer up. */
  isPublic: boolean;
  /** The lab that it asks for, if the course has none of that id. */
  missingLab?: string;
}

export type Sources = (item: Pick<PlanItem, 'quiz' | 'owner' | 'question'>) => Source | undefined;

/** Why an item has no source. */
export const absenceOf = ({ owner }: PlanItem) => (owner ? 'is no longer shared with you' : 'no longer exists');

/** Leaves out what can no longer be found, which `planFaults` names. */
export function fillPlan(title: string, { items, ...draw }: Plan, sources: Sources): QuizDefinition {
  const questions = items.flatMap((item) => {
    const question = sources(item)?.question;
    return question ? { ...question, id: item.id, pool: item.pool, points: item.points ?? question.points } : [];
  });
  return { title, ...draw, questions };
}

/** What keeps a quiz from being assigned, in the builder's words. It can be saved all the same. */
export function planFaults(plan: Plan, sources: Sources): string[] {
  if (plan.items.length === 0) return ['The quiz has no questions yet.'];
  const { questions } = fillPlan('', plan, sources);
  const items = plan.items.flatMap((item, index) => {
    if (!sources(item)) return `Question ${index + 1} ("${item.question}") ${absenceOf(item)}. Remove it.`;
    const lab = sources(item)?.missingLab;
    if (lab) return `Question ${index + 1} needs the lab "${lab}", which this course lacks.`;
    const isStray = item.pool && !plan.pools.some(({ id }) => id === item.pool);
    return isStray ? `Question ${index + 1} is in the pool "${item.pool}", which does not exist.` : [];
  });
  const pools = plan.pools.flatMap(({ id, draw }) => {
    const points = questions.filter(({ pool }) => pool === id).map((question) => question.points);
    if (points.length < draw) return `The pool "${id}" draws ${draw}, but holds ${points.length}.`;
    return new Set(points).size > 1
      ? `Give the questions of the pool "${id}" equal points, so that every draw is worth the same.`
      : [];
  });
  const empty = asksNothing({ pools: plan.pools, questions }) ? ['Every pool draws 0, so no question is asked.'] : [];
  return [...items, ...pools, ...empty];
}

/** Entries with no `quiz` or `bank` are one's own. A question is public too when its lab is. */
export function sourcesAmong<Entry extends Source & { quiz?: string; bank?: { id: string } }>(
  entries: Entry[],
  labs: { id: string; isPublic: boolean }[],
) {
  const known = new Map(
    entries.map((entry) => [`${entry.quiz ?? ''}/${entry.bank?.id ?? ''}/${entry.question.id}`, entry]),
  );
  return ({ quiz = '', owner = '', question }: Parameters<Sources>[0]): Entry | undefined => {
    const entry = known.get(`${quiz}/${owner}/${question}`);
    if (entry?.question.type !== 'lab') return entry;
    const { lab } = entry.question;
    const named = labs.filter(({ id }) => id === lab);
    if (named.length === 0) return { ...entry, missingLab: lab };
    return named.some(({ isPublic }) => isPublic) ? { ...entry, isPublic: true } : entry;
  };
}
