export interface Pooled<Item> {
  pools: { id: string; draw: number }[];
  questions: Item[];
}

type Member = { pool?: string; points: number };

export const asksNothing = ({ pools, questions }: Pooled<Member>) =>
  questions.length > 0 && questions.every(({ pool }) => pools.some(({ id, draw }) => id === pool && draw === 0));

/** What would make the draw impossible, or worth more to one student than to another. */
export function poolFaults({ pools, questions }: Pooled<Member>): { path: (string | number)[]; message: string }[] {
  const strays = questions.flatMap(({ pool, points }, index) => {
    if (pool === undefined) return [];
    if (!pools.some(({ id }) => id === pool)) {
      return { path: ['questions', index, 'pool'], message: `names "${pool}", which is not under \`pools\`` };
    }
    const usual = questions.find((other) => other.pool === pool)?.points;
    const message = `must be ${usual}, as for the first question of the pool "${pool}", so that every draw is worth the same`;
    return points === usual ? [] : { path: ['questions', index, 'points'], message };
  });
  const overdrawn = pools.flatMap(({ id, draw }, index) => {
    const { length } = questions.filter(({ pool }) => pool === id);
    return draw <= length ? [] : { path: ['pools', index, 'draw'], message: `is ${draw}, but "${id}" holds ${length}` };
  });
  const empty = asksNothing({ pools, questions })
    ? [{ path: ['pools'], message: 'all draw 0, so no question is asked' }]
    : [];
  return [...strays, ...overdrawn, ...empty];
}

/** How many questions each student gets, and what they are worth together. */
export function paperSize({ pools, questions }: Pooled<Member>): { count: number; points: number } {
  const asked = [
    ...questions.filter(({ pool }) => pool === undefined),
    ...pools.flatMap(({ id, draw }) => questions.filter(({ pool }) => pool === id).slice(0, draw)),
  ];
  return { count: asked.length, points: Number(asked.reduce((sum, { points }) => sum + points, 0).toFixed(6)) };
}
