// Says what a lab lets vary, as clauses that can follow "if".
import { exactDuration } from '../duration.ts';
import { drawData } from '../grade-lab.ts';
import type { Lab } from '../lab.ts';
import { USUAL_TIMING } from './plan.ts';
import type { Range } from './vary.ts';

function clauseFor({ name, kind, min, max, show }: Range): string {
  const values = kind === 'choice' ? Array.from({ length: max + 1 }, (_, index) => index) : [min, max];
  // A name in backticks is repeated whole for each value.
  return name.replace(/`[^`]*`|\{\}/g, (part) => {
    if (!part.includes('{}')) return part;
    const each = values.map((value) => part.replace('{}', () => show(value)));
    return kind === 'choice' ? new Intl.ListFormat('en', { type: 'disjunction' }).format(each) : each.join(' to ');
  });
}

export function describeSpace(lab: Lab): string[] {
  const { data, ranges } = drawData(lab, 1, []);
  const { networkMs = 0, diskMs = 0 } = lab.timing ?? {};
  const clauses = [
    ...lab.story(data).flatMap(({ anyMoment }) => (anyMoment ? `${anyMoment.name} at another moment` : [])),
    ...ranges.filter(({ min, max }) => min < max).map(clauseFor),
    ...(networkMs > USUAL_TIMING.network ? [`the network takes up to ${exactDuration(networkMs)} each way`] : []),
    ...(diskMs > USUAL_TIMING.disk ? [`a write to disk takes up to ${exactDuration(diskMs)}`] : []),
  ];
  return [...new Set(clauses)];
}
