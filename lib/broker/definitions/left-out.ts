import { counted } from '../../words/counted.ts';
import type { BindingEntry } from './entries.ts';

/** Something in a definitions file that the broker was not given. */
export interface LeftOut {
  /** A noun, such as `queue`. */
  what: string;
  name?: string;
  why: string;
  /** RabbitMQ would refuse it too. Otherwise it is only beyond what Warren models. */
  isFault?: true;
}

export interface LeftOutGroup extends Omit<LeftOut, 'name'> {
  /** The count with the noun, such as `3 queues`. */
  what: string;
  names: string[];
}

export const bindingName = ({ source, destination }: BindingEntry) => `${source} → ${destination}`;

/** One group for each kind and reason, with the faults first. */
export function grouped(items: LeftOut[]): LeftOutGroup[] {
  const groups = new Map<string, [LeftOut, ...LeftOut[]]>();
  for (const item of items) {
    const key = `${item.what} ${item.why}`;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()]
    .map((group) => {
      const [{ what, why, isFault }] = group;
      const names = group.flatMap(({ name }) => name ?? []);
      return { what: counted(group.length, what, what === 'policy' ? 'policies' : undefined), names, why, isFault };
    })
    .sort((a, b) => Number(b.isFault ?? false) - Number(a.isFault ?? false));
}
