// The part of the record's page that is printed.
import { Award, Check } from 'lucide-react';
import type { Viewer } from '../../../classroom/records.ts';
import type { CourseRecord, ModuleRecord } from '../../../classroom/self-study/course-record.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Mark } from '../../kit/mark.tsx';
import { LocalTime, LocalZone } from './local-time.tsx';
import styles from './record.module.css';

export interface SheetProps {
  record: CourseRecord;
  courseTitle: string;
  viewer: Viewer;
  /** The site's address. */
  origin: string;
  issuedAt: number;
}

type ModuleName = Pick<ModuleRecord, 'title' | 'isOptional' | 'isNew'>;

function Line({ what, remarks, at }: { what: string; remarks: (string | false)[]; at: number }) {
  const remark = remarks.filter(Boolean).join('; ');
  return (
    <li>
      <Check size={15} role="img" aria-label="Passed:" />
      <span>
        <InlineText text={what} />
        {remark && <small> ({remark})</small>}
      </span>
      <LocalTime at={at} />
    </li>
  );
}

/** What is new may have the title of the module that it was added to. */
export const keyOf = ({ title, isOptional, isNew }: ModuleName) => [title, isOptional, isNew].join();

export function ModuleTitle({ title, isOptional, isNew }: ModuleName) {
  return (
    <>
      {title}
      {isOptional && <small> (optional)</small>}
      {isNew && <small> (added after the course was finished)</small>}
    </>
  );
}

export const DRILLS: ModuleName = { title: 'On-call drills', isOptional: true, isNew: false };

type PassesProps = ModuleName & Pick<ModuleRecord, 'labs' | 'test'> & { noun?: string };

function Passes({ title, isOptional, isNew, labs, test, noun = 'lab' }: PassesProps) {
  const pass = test?.pass;
  if (!pass && labs.passed.length === 0) return null;
  return (
    <section className={styles.module}>
      <div className={styles.heading}>
        <h3>
          <ModuleTitle {...{ title, isOptional, isNew }} />
        </h3>
        {labs.total > 0 && (
          <small>
            {labs.passed.length} of {counted(labs.total, noun)} passed
          </small>
        )}
      </div>
      <ul>
        {labs.passed.map(({ id, title: lab, passedAt, isPublicOnly }) => (
          <Line key={id} what={lab} remarks={[isPublicOnly && 'public goals only']} at={passedAt} />
        ))}
        {pass && (
          <Line
            what={`Module test: ${pass.right} of ${pass.total} right`}
            remarks={[
              pass.module !== title && `taken as “${pass.module}”`,
              pass.fromGuest && 'taken before signing in',
            ]}
            at={pass.judgedAt}
          />
        )}
      </ul>
    </section>
  );
}

export function RecordSheet({ record, courseTitle, viewer, origin, issuedAt }: SheetProps) {
  const { modules, labs, tests, drills, finishedAt, hiddenLessons } = record;
  const tally = ({ passed, total }: CourseRecord['labs'], noun: string) =>
    total > 0 && `${passed} of ${counted(total, `required ${noun}`)}`;
  const counts = [tally(labs, 'lab'), tally(tests, 'module test')].filter(Boolean).join(' and ');
  const hasPasses = drills.passed.length > 0 || modules.some((one) => one.labs.passed.length > 0 || one.test?.pass);
  return (
    <article className={styles.sheet} aria-label="Record of verified work">
      <header>
        <p className={styles.brand}>
          <Mark /> <span className="eyebrow">Record of verified work</span>
        </p>
        <h2>{viewer.name}</h2>
        <p className={styles.course}>{courseTitle}</p>
        <div className={styles.standing} data-finished={finishedAt !== undefined}>
          {finishedAt !== undefined && <Award size={36} strokeWidth={1.5} />}
          <p>
            <strong>
              {finishedAt === undefined ? (
                'Course not finished yet'
              ) : (
                <>
                  Finished the course on <LocalTime at={finishedAt} />
                </>
              )}
            </strong>
            {counts && `Passed ${counts}. `}
            {modules.some(({ isNew }) => isNew) && 'More has been added to the course since then. '}
            {hiddenLessons > 0 && `The learner’s class leaves out ${counted(hiddenLessons, 'lesson')} of this course.`}
          </p>
        </div>
      </header>
      {hasPasses ? (
        <>
          {modules.map((module) => (
            <Passes key={keyOf(module)} {...module} />
          ))}
          <Passes {...DRILLS} labs={drills} noun="drill" />
        </>
      ) : (
        <p className={styles.none}>The server has not passed a lab or a module test in this course yet.</p>
      )}
      <footer>
        <h3>What this record shows</h3>
        <p>
          It lists only what this site’s server checked: labs and drills whose code it ran and passed, and module tests
          whose answers it marked. Reading a lesson is not listed, and neither are a class’s assignments.
        </p>
        <p>
          Nobody supervised this work or checked the learner’s identity. Labs and tests can be repeated, the best test
          score is shown, and the lessons and the labs’ solutions are open to the learner.
        </p>
        <p>
          Issued by {origin} for the account {viewer.login} on <LocalTime at={issuedAt} />. Dates are in the time zone{' '}
          <LocalZone />.
        </p>
      </footer>
    </article>
  );
}
