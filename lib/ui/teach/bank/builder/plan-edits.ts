import { uniqueId } from '../../../../quiz/ids.ts';
import type { Plan, PlanItem } from '../../../../quiz/plan.ts';

/** Adds questions, and the pools that they name, under ids that this quiz has free. */
export function withItems(plan: Plan, added: Omit<PlanItem, 'id'>[], pools: Plan['pools'] = []): Plan {
  const [itemIds, poolIds] = [new Set(plan.items.map(({ id }) => id)), new Set(plan.pools.map(({ id }) => id))];
  const renamed = new Map(pools.map(({ id }) => [id, uniqueId(id, poolIds)]));
  return {
    ...plan,
    pools: [...plan.pools, ...pools.map(({ id, draw }) => ({ id: renamed.get(id) ?? id, draw }))],
    items: [
      ...plan.items,
      ...added.map((item) => ({
        ...item,
        id: uniqueId(item.question, itemIds),
        pool: item.pool && renamed.get(item.pool),
      })),
    ],
  };
}

export const withItem = (plan: Plan, id: string, fields: Partial<PlanItem>): Plan => ({
  ...plan,
  items: plan.items.map((item) => (item.id === id ? { ...item, ...fields } : item)),
});

/** Its questions stay, and everyone gets them. */
export const withoutPool = (plan: Plan, id: string): Plan => ({
  ...plan,
  pools: plan.pools.filter((pool) => pool.id !== id),
  items: plan.items.map((item) => (item.pool === id ? { ...item, pool: undefined } : item)),
});
