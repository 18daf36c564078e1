import { Plus } from 'lucide-react';
import { slugOf, uniqueId } from '../../../../quiz/ids.ts';
import type { Plan } from '../../../../quiz/plan.ts';
import { MAX_QUESTIONS } from '../../../../quiz/schema.ts';
import { Button } from '../../../kit/button.tsx';
import { Checkbox, Field } from '../../../kit/field.tsx';
import { RemoveButton } from '../../../kit/list-buttons.tsx';
import { Card, Muted, Section } from '../../../kit/page.tsx';
import { withFields } from '../../../kit/use-api.ts';
import styles from './builder.module.css';
import { NumberField } from './number-field.tsx';
import { withoutPool } from './plan-edits.ts';

export interface PlanProps {
  plan: Plan;
  onChange(plan: Plan): void;
}

export function Shuffling({ plan, onChange }: PlanProps) {
  return (
    <>
      <Checkbox
        label="Shuffle the questions for each student"
        checked={plan.shuffleQuestions}
        onChange={({ target }) => onChange({ ...plan, shuffleQuestions: target.checked })}
      />
      <Checkbox
        label="Shuffle the options for each student"
        checked={plan.shuffleOptions}
        onChange={({ target }) => onChange({ ...plan, shuffleOptions: target.checked })}
      />
    </>
  );
}

export function Pools({ plan, onChange }: PlanProps) {
  const { pools, items } = plan;
  const add = withFields(({ name = '' }, form) => {
    const id = uniqueId(slugOf(name, 'pool'), new Set(pools.map((pool) => pool.id)));
    onChange({ ...plan, pools: [...pools, { id, draw: 1 }] });
    form.reset();
  });
  return (
    <Card>
      <Section title="Pools" lead="Each student gets only some of a pool’s questions." />
      {pools.map(({ id, draw }, index) => (
        <div key={id} className={styles.pool}>
          <b>{id}</b>
          <Muted>draws</Muted>
          <NumberField
            {...{ hideLabel: true, label: `Questions to draw from ${id}`, min: 1, max: MAX_QUESTIONS, isWhole: true }}
            value={draw}
            onChange={(count) => onChange({ ...plan, pools: pools.with(index, { id, draw: count }) })}
          />
          <Muted>of {items.filter(({ pool }) => pool === id).length}</Muted>
          <RemoveButton name={`the pool ${id}`} onClick={() => onChange(withoutPool(plan, id))} />
        </div>
      ))}
      <form className={styles.newPool} onSubmit={add}>
        <Field hideLabel label="Name of a new pool" name="name" placeholder="Name, such as ttl" maxLength={40} />
        <Button type="submit">
          <Plus size={16} /> Add pool
        </Button>
      </form>
    </Card>
  );
}
