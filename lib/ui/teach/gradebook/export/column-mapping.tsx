import type { Target, Wish } from '../../../../classroom/gradebook/export/targets.ts';
import { rounded } from '../../../../classroom/gradebook/standing.ts';
import { counted } from '../../../../words/counted.ts';
import { Field, Select } from '../../../kit/field.tsx';
import { Muted } from '../../../kit/page.tsx';
import { Note } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import styles from './export.module.css';
import type { RoundTripState } from './use-round-trip.ts';

export function ColumnMapping({ preview: { targets, items, lms, unfinishedTotals }, options, change }: RoundTripState) {
  const columnOf = ({ id, column }: Target) => options.targets[id]?.column ?? column;
  const wish = ({ id }: Target, wanted: Wish) => change({ targets: { ...options.targets, [id]: wanted } });
  const isTaken = (column: number, but: Target) => targets.some((other) => other !== but && columnOf(other) === column);
  const unsure = targets.filter(({ column, fixed }) => typeof column === 'number' && !fixed);
  const hasNew = targets.some(({ column }) => column === 'new');
  const sends = (isTotal: boolean) =>
    targets.some((each) => each.column !== 'none' && Boolean(each.isTotal) === isTotal);
  const inOrder = targets.toSorted((a, b) => Number(Boolean(b.isTotal)) - Number(Boolean(a.isTotal)));
  return (
    <>
      <Table label="Columns">
        <thead>
          <tr>
            <th scope="col">Grade</th>
            <th scope="col">Goes into</th>
            <th scope="col">Scaled to</th>
          </tr>
        </thead>
        <tbody>
          {inOrder.map((each) => (
            <tr key={each.id}>
              <th scope="row">
                {each.title} <Muted>out of {rounded(each.maxPoints)}</Muted>
              </th>
              <td>
                <Select
                  label={`The column for ${each.title}`}
                  hideLabel
                  className={styles.choice}
                  value={columnOf(each)}
                  onChange={({ target: { value } }) =>
                    wish(each, { column: value === 'new' || value === 'none' ? value : Number(value) })
                  }
                >
                  <option value="none">Leave it out</option>
                  <option value="new">A new column</option>
                  {items.map(({ column, heading }) => (
                    <option key={column} value={column} disabled={isTaken(column, each)}>
                      {heading}
                    </option>
                  ))}
                </Select>
              </td>
              <td>
                {each.fixed && each.outOf}
                {!each.fixed && each.column !== 'none' && (
                  <Field
                    key={each.column}
                    label={`What the column for ${each.title} is out of`}
                    hideLabel
                    type="number"
                    min={0}
                    step="any"
                    className={styles.points}
                    defaultValue={each.outOf}
                    onChange={({ target }) =>
                      wish(each, { column: columnOf(each), outOf: target.valueAsNumber || undefined })
                    }
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {sends(true) && (
        <Note tone={sends(false) || unfinishedTotals > 0 ? 'warn' : 'info'}>
          A total or a category includes the scores that you have not released.{' '}
          {unfinishedTotals > 0 &&
            `For ${counted(unfinishedTotals, 'student')}, it leaves out work that is still to be marked or graded. `}
          {sends(false) && 'Assignments are in the file too, so check that the LMS does not count them twice.'}
        </Note>
      )}
      {unsure.length > 0 && (
        <Note tone="warn">
          The file does not say what the column for {unsure.map(({ title }) => `“${title}”`).join(', ')} is out of.
          Check that in your LMS, and enter it above.
        </Note>
      )}
      {lms === 'moodle' && hasNew && (
        <Note tone="warn">
          Moodle may refuse a new column. It is safer to add the grade item there first, and export again. An item that
          the import makes is out of 100.
        </Note>
      )}
      {lms === 'brightspace' && hasNew && (
        <Note>
          For a new column, let Brightspace create the grade item during the import, and give it the maximum that is
          shown above.
        </Note>
      )}
      {lms === 'blackboard' && hasNew && (
        <Note tone="warn">
          Blackboard may take a new column as text worth no points. It is safer to make the column there, and export
          again.
        </Note>
      )}
    </>
  );
}
