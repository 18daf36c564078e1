import { queryString } from '../../../classroom/gradebook/paths.ts';
import type { ClassProgress, ProgressQuery } from '../../../classroom/progress/class-progress.ts';
import { progressPath } from '../../../classroom/progress/paths.ts';
import { RECENT_DAYS } from '../../../classroom/progress/states.ts';
import { counted, formatCount } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Muted } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import styles from './progress.module.css';

const MOST_NAMES = 4;

interface Props {
  classId: string;
  progress: ClassProgress;
  query: ProgressQuery;
}

export const SHOWN = { stuck: 'Stuck now', behind: 'Behind', inactive: `Not active for ${RECENT_DAYS} days` };

const showing = ({ section, module }: ProgressQuery, show?: string) => queryString({ section, module, show });

/** Each figure lists its students, and lists everyone again when it is chosen twice. */
export function Headlines({ progress: { counts }, query }: Omit<Props, 'classId'>) {
  return (
    <nav aria-label="Who needs attention" className={styles.headlines}>
      {(Object.keys(SHOWN) as (keyof typeof SHOWN)[]).map((show) => (
        <PageLink
          key={show}
          href={showing(query, query.show === show ? undefined : show)}
          scroll={false}
          aria-current={query.show === show || undefined}
        >
          <strong>{formatCount(counts[show])}</strong> {SHOWN[show]}
        </PageLink>
      ))}
    </nav>
  );
}

export function Stops({ classId, progress: { stops }, query }: Props) {
  return (
    <section aria-labelledby="stops" className={styles.stops}>
      <h2 id="stops">What stops the class now</h2>
      {stops.length === 0 && <Muted>Nobody is stuck on a lab that they tried in the last {RECENT_DAYS} days.</Muted>}
      <ol>
        {stops.map(({ id, lab, labTitle, goalTitle, isHidden, students }) => (
          <li key={id}>
            <span className={styles.count}>
              <strong>{formatCount(students.length)}</strong> stuck
            </span>
            <div>
              <strong>
                <InlineText text={goalTitle} />
              </strong>{' '}
              <Muted>in “{labTitle}”</Muted> {isHidden && <Badge>Server only</Badge>}
              <p className={styles.names}>
                {students.slice(0, MOST_NAMES).map((student) => (
                  <PageLink key={student.id} href={progressPath(classId, student.id, lab)}>
                    {student.name}
                  </PageLink>
                ))}
                {students.length > MOST_NAMES && (
                  <PageLink href={showing(query, `lab:${lab}`)} scroll={false}>
                    and {counted(students.length - MOST_NAMES, 'other')}
                  </PageLink>
                )}
              </p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
