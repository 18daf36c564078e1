import { type Plan, planFaults, type Sources } from '../../../../quiz/plan.ts';
import { counted } from '../../../../words/counted.ts';
import { Note } from '../../../kit/status.tsx';
import { PREDICT_WARNING } from '../words.ts';

export function Warnings({ plan, sources }: { plan: Plan; sources: Sources }) {
  const entries = plan.items.map(sources);
  const publicCount = entries.filter((entry) => entry?.isPublic).length;
  const faults = plan.items.length > 0 ? planFaults(plan, sources) : [];
  return (
    <>
      {faults.length > 0 && <Note tone="bad">This quiz cannot be assigned yet. {faults.join(' ')}</Note>}
      {publicCount > 0 && (
        <Note tone="warn">
          Students can look up the answer to {counted(publicCount, 'question')} here: practice content is open to
          anyone, and so is all that ships with Warren. Edit your own copy to ask something else.
        </Note>
      )}
      {entries.some((entry) => entry?.question.type === 'predict') && <Note>{PREDICT_WARNING}</Note>}
    </>
  );
}
