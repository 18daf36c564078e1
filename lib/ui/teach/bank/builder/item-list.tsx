import type { BankEntry, CourseEntry } from '../../../../classroom/bank/records.ts';
import { absenceOf, type PlanItem } from '../../../../quiz/plan.ts';
import { Button } from '../../../kit/button.tsx';
import { Select } from '../../../kit/field.tsx';
import { RemoveButton } from '../../../kit/list-buttons.tsx';
import { Muted, Row } from '../../../kit/page.tsx';
import { Movers } from '../editor/rows.tsx';
import { QuestionSummary } from '../question-list.tsx';
import styles from './builder.module.css';
import { NumberField } from './number-field.tsx';
import { withItem } from './plan-edits.ts';
import type { PlanProps } from './settings.tsx';

export type Entry = BankEntry | CourseEntry;

/** Any other can be copied. */
export const isEditable = (entry: Entry) => !('quiz' in entry) && entry.bank?.canEdit !== false;

interface ListProps extends PlanProps {
  sources(item: PlanItem): Entry | undefined;
  onEdit(item: PlanItem, entry: Entry): void;
}

export function ItemList({ plan, onChange, sources, onEdit }: ListProps) {
  const { items, pools } = plan;
  const setItems = (list: PlanItem[]) => onChange({ ...plan, items: list });
  return (
    <ol className={styles.items} aria-label="Questions in this quiz">
      {items.map((item, index) => {
        const entry = sources(item);
        const name = `question ${index + 1}`;
        const change = (fields: Partial<PlanItem>) => onChange(withItem(plan, item.id, fields));
        return (
          <li key={item.id}>
            <b aria-hidden>{index + 1}</b>
            {entry ? (
              <QuestionSummary entry={{ origin: 'My bank', ...entry }} />
            ) : (
              <p>
                “{item.question}” {absenceOf(item)}.
              </p>
            )}
            <Row className={styles.controls}>
              {entry && (
                <>
                  <NumberField
                    {...{ hideLabel: true, label: `Points for ${name}`, min: 0, max: 1000, className: styles.points }}
                    value={item.points ?? entry.question.points}
                    onChange={(points) => change({ points: points === entry.question.points ? undefined : points })}
                  />
                  <Muted aria-hidden>pts</Muted>
                  {pools.length > 0 && (
                    <Select
                      {...{ hideLabel: true, label: `Pool of ${name}`, className: styles.poolOf }}
                      value={item.pool ?? ''}
                      onChange={({ target }) => change({ pool: target.value || undefined })}
                    >
                      <option value="">Everyone gets it</option>
                      {pools.map(({ id }) => (
                        <option key={id} value={id}>
                          Pool: {id}
                        </option>
                      ))}
                    </Select>
                  )}
                  <Button size="small" onClick={() => onEdit(item, entry)}>
                    {isEditable(entry) ? 'Edit' : 'Copy to my bank and edit'}{' '}
                    <span className="visually-hidden">{name}</span>
                  </Button>
                </>
              )}
              <span className={styles.tools}>
                <Movers name={name} list={items} index={index} onChange={setItems} />
                <RemoveButton name={name} onClick={() => setItems(items.toSpliced(index, 1))} />
              </span>
            </Row>
          </li>
        );
      })}
    </ol>
  );
}
