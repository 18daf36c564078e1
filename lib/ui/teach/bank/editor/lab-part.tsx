import { useEffect, useState } from 'react';
import type { LabChoice, LabGoal } from '../../../../classroom/bank/records.ts';
import { callApi } from '../../../kit/api.ts';
import { Field, Select } from '../../../kit/field.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import { Columns, Muted } from '../../../kit/page.tsx';
import { Badge, ErrorLine, Note } from '../../../kit/status.tsx';
import type { Draft, PartProps } from './draft.ts';
import styles from './editor.module.css';
import { typing } from './rows.tsx';

export interface LabProps {
  /** The labs to choose from. Their goals are fetched. */
  labs?: LabChoice[];
  /** The goals to weigh, when they are known already. */
  goals?: LabGoal[];
}

function useGoals(lab: LabChoice | undefined) {
  const path = lab && `bank/courses/${lab.course}/labs/${lab.id}`;
  const [loaded, setLoaded] = useState<Record<string, { goals?: LabGoal[]; error?: string }>>({});
  useEffect(() => {
    if (!path) return;
    void callApi<LabGoal[]>(path)
      .then(
        (goals) => ({ goals }),
        (error: Error) => ({ error: error.message }),
      )
      .then((result) => setLoaded((others) => ({ ...others, [path]: result })));
  }, [path]);
  return path ? { isLoading: !loaded[path], ...loaded[path] } : undefined;
}

export function Lab({ draft, change, keysOnly, labs = [], goals: known }: PartProps & LabProps) {
  const lab = labs.find(({ id }) => id === draft.lab);
  const fetched = useGoals(known ? undefined : lab);
  const goals = known ?? fetched?.goals ?? Object.keys(draft.weights).map((id) => ({ id, title: id, hidden: false }));
  const ids = new Set([...labs.map(({ id }) => id), draft.lab].filter(Boolean));
  return (
    <>
      <Columns>
        <Select
          label="Lab"
          disabled={keysOnly}
          value={draft.lab}
          onChange={typing((id) => change({ lab: id, weights: {} }))}
        >
          <option value="">Choose…</option>
          {[...ids].map((id) => (
            <option key={id}>{id}</option>
          ))}
        </Select>
        <Select
          label="Scoring"
          value={draft.scoring}
          onChange={typing((scoring) => change({ scoring: scoring as Draft['scoring'] }))}
        >
          <option value="weighted">By weighted goals</option>
          <option value="all-or-nothing">All or nothing</option>
        </Select>
      </Columns>
      {lab?.isPublic && (
        <Note tone="warn">This lab’s solution is public: it is practice content, or ships with Warren.</Note>
      )}
      <ErrorLine error={fetched?.error} />
      {fetched?.isLoading && <Muted role="status">Loading the lab’s goals…</Muted>}
      {goals.length > 0 && (
        <fieldset className={styles.rows}>
          <legend>Weight of each goal</legend>
          <p className={styles.hint}>A goal that weighs 0 does not count.</p>
          {goals.map(({ id, title, hidden }) => (
            <div key={id} className={styles.goal}>
              <Field
                {...{ hideLabel: true, label: `Weight of “${title}”`, className: styles.small }}
                inputMode="decimal"
                value={Object.hasOwn(draft.weights, id) ? draft.weights[id] : '1'}
                onChange={typing((weight) => change({ weights: { ...draft.weights, [id]: weight } }))}
              />
              <span>
                <InlineText text={title} /> {hidden && <Badge>Server only</Badge>}
              </span>
            </div>
          ))}
        </fieldset>
      )}
    </>
  );
}
