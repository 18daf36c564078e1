// The checks that may catch each kind of mutant, made from the names that a lab already has.
import type { CheckEntry } from '../../../lab-format/schema/goals.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import type { Mutant } from '../../mutations.ts';

/** What a new check takes over from the one whose queue or items it borrows. */
const scopeOf = ({ at, forEach, if: condition }: CheckEntry) => ({
  ...(at && { at }),
  ...(forEach && { forEach }),
  ...(condition && { if: condition }),
});

function queuesOf(checks: CheckEntry[], source: string) {
  return [
    ...checks.flatMap((check) => ('queue' in check ? { queue: check.queue, ...scopeOf(check) } : [])),
    ...[...source.matchAll(/\b(?:assertQueue|sendToQueue)\(['"]([^'"$]+)['"]/g)].map(([, queue = '']) => ({ queue })),
  ];
}

/** Those of the story that start this file, or all of them if it is only imported. */
function programsOf({ story }: LabFile, file: string): string[] {
  const starts = story.flatMap((step) => (step.do === 'run' || step.do === 'start' ? step : []));
  const own = starts.filter(({ program }) => [file, file.replace(/\.\w+$/, '')].includes(program));
  return (own.length > 0 ? own : starts).map(({ as, program }) => as ?? program);
}

/** A list that is made from another is likely to hold the results of that one's items. */
function answersOf({ data = [] }: LabFile) {
  return data.flatMap((entry) => {
    const items = `$${entry.name}`;
    if (entry.is === 'list' && entry.as !== undefined) return { items: entry.of, result: entry.as };
    return entry.is === 'orders' || entry.is === 'records'
      ? ['$item', '$item.id'].map((result) => ({ items, result }))
      : [];
  });
}

export function likelyChecks(lab: LabFile, solution: SourceFiles, { id, file }: Mutant): CheckEntry[] {
  const [kind] = id.slice(file.length + 1).split(' ');
  const source = solution[file] ?? '';
  const checks = lab.goals.flatMap((goal) => goal.checks);
  const [queues, programs] = [queuesOf(checks, source), programsOf(lab, file)];
  const answered = (more: { confirmed?: true }) =>
    programs.flatMap((program) =>
      answersOf(lab).map((answer): CheckEntry => ({ check: 'answeredBeforeAck', program, ...answer, ...more })),
    );
  switch (kind) {
    case 'add-ttl':
    case 'add-expiration':
      // The second is for a queue whose length is limited on purpose.
      return queues.flatMap((queue): CheckEntry[] => [
        { check: 'keepsMessages', ...queue },
        { check: 'has', ...queue, without: ['messageTtl'] },
      ]);
    case 'drop-durable':
      return queues.map((queue) => ({ check: 'has', ...queue, settings: { durable: true } }));
    case 'drop-persistent':
    case 'drop-deliveryMode':
      return checks.flatMap((check) => {
        if (check.check !== 'holds' && check.check !== 'received') return [];
        const { queue, items, where } = check;
        return {
          check: 'carries',
          queue,
          items,
          ...(where && { where }),
          properties: { deliveryMode: 2 },
          ...scopeOf(check),
        };
      });
    case 'drop-prefetch': {
      const count = Number(/\bprefetch\((\d+)/.exec(source)?.[1] ?? 1);
      return programs.map((program) => ({ check: 'heldAtMost', program, count }));
    }
    case 'ack-early':
      return answered({});
    case 'drop-await':
    case 'sleep-for':
    case 'drop-confirm':
      return [
        ...programs.map((program): CheckEntry => ({ check: 'awaitedEveryConfirm', program })),
        ...answered({ confirmed: true }),
      ];
    default:
      return [];
  }
}
