import { queryString } from '../../../classroom/gradebook/paths.ts';
import type { ClassProgress, ProgressQuery } from '../../../classroom/progress/class-progress.ts';
import { progressPath } from '../../../classroom/progress/paths.ts';
import { STATE_WORDS } from '../../../classroom/progress/states.ts';
import { ago } from '../../../words/ago.ts';
import { counted, formatCount } from '../../../words/counted.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { Scrollable } from '../../kit/scrollable.tsx';
import { ArrowKeyBody } from '../gradebook/grid/arrow-keys.tsx';
import frame from '../gradebook/grid/grid.module.css';
import styles from './progress-grid.module.css';
import { effortText, StateMark } from './state-mark.tsx';

interface Props {
  classId: string;
  progress: ClassProgress;
  query: ProgressQuery;
}

type Row = ClassProgress['rows'][number];

function Concerns({ row: { student, stuck, lessonsBehind, missing } }: { row: Row }) {
  const lags = [
    !student.userId && 'Has not joined',
    lessonsBehind > 0 && `${counted(lessonsBehind, 'lesson')} behind`,
    missing > 0 && `${counted(missing, 'assignment')} missing`,
  ].filter(Boolean);
  return (
    <>
      {stuck && <small data-state="stuck">Stuck on “{stuck.labTitle}”</small>}
      {lags.length > 0 && <small data-state="behind">{lags.join(', ')}</small>}
    </>
  );
}

function Head({ progress: { groups, isOneModule }, query }: Omit<Props, 'classId'>) {
  return (
    <thead>
      <tr>
        <th scope="col" rowSpan={2}>
          Student
        </th>
        <th scope="col" rowSpan={2} className={styles.active}>
          Last active
        </th>
        {groups.map(({ title, units }, index) => (
          <th key={units[0]?.id} scope="colgroup" colSpan={units.length} className={styles.group} title={title}>
            {isOneModule ? (
              <span>{title}</span>
            ) : (
              <PageLink href={queryString({ ...query, module: index + 1 })} scroll={false}>
                {title}
              </PageLink>
            )}
          </th>
        ))}
      </tr>
      <tr>
        {groups.flatMap(({ units }) =>
          units.map(({ id, kind, title }, index) => (
            <th
              key={`${units[0]?.id} ${kind} ${id}`}
              scope="col"
              title={title}
              className={styles.unit}
              data-first={index === 0 || undefined}
            >
              <span>{title}</span>
            </th>
          )),
        )}
      </tr>
    </thead>
  );
}

export function ProgressGrid({ classId, progress, query }: Props) {
  const { groups, rows, tallies, counts, isOneModule, now } = progress;
  const columns = groups.flatMap(({ title, units }) =>
    units.map((unit, index) => ({
      id: unit.id,
      key: `${units[0]?.id} ${unit.kind} ${unit.id}`,
      name: isOneModule && unit.kind === 'lesson' ? title : unit.title,
      hasCounts: isOneModule && unit.kind === 'lab',
      first: index === 0 || undefined,
    })),
  );
  return (
    <Scrollable label="Progress" className={`${frame.frame} ${styles.frame}`}>
      <table aria-label="Progress" className={styles.grid} data-labs={isOneModule || undefined}>
        <Head progress={progress} query={query} />
        <ArrowKeyBody>
          {rows.map((row) => {
            const { student, activeAt, isActive, cells } = row;
            const home = progressPath(classId, student.id);
            return (
              <tr key={student.id}>
                <th scope="row">
                  <a href={home}>
                    {student.name} <Concerns row={row} />
                  </a>
                </th>
                <td className={styles.active} data-state={isActive ? undefined : 'behind'}>
                  <a href={home} tabIndex={-1}>
                    {activeAt ? ago(activeAt, now) : 'Never'}
                  </a>
                </td>
                {cells.map(({ state, lab, ...effort }, index) => {
                  const { id, key, name, hasCounts, first } = columns[index] ?? {};
                  const label = [`${name}: ${STATE_WORDS[state]}`, effortText(effort)].filter(Boolean).join(', ');
                  const href = lab ? progressPath(classId, student.id, lab) : `${home}#${id}`;
                  return (
                    <td key={key} data-first={first}>
                      <a href={href} tabIndex={-1} title={label}>
                        <StateMark state={state} />
                        {hasCounts && effort.failedRuns + effort.hints > 0 && (
                          <small>
                            <span className="visually-hidden">{STATE_WORDS[state]}, </span>
                            {effort.failedRuns > 0 && <span>{effort.failedRuns} failed</span>}{' '}
                            {effort.hints > 0 && <span>{counted(effort.hints, 'hint')}</span>}
                          </small>
                        )}
                      </a>
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </ArrowKeyBody>
        <tfoot>
          {(['passed', 'stuck'] as const).map((state) => (
            <tr key={state}>
              <th scope="row">{state === 'passed' ? `Passed, % of ${formatCount(counts.students)}` : 'Stuck'}</th>
              <td />
              {tallies.map((tally, index) => (
                <td
                  key={columns[index]?.key}
                  data-first={columns[index]?.first}
                  data-state={tally[state] ? state : undefined}
                >
                  {state === 'passed' ? Math.floor((100 * tally.passed) / counts.students) : tally.stuck}
                </td>
              ))}
            </tr>
          ))}
        </tfoot>
      </table>
    </Scrollable>
  );
}
