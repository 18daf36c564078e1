import type { Class } from '../../../classroom/classes/access.ts';
import { studentPath } from '../../../classroom/gradebook/paths.ts';
import { progressPath } from '../../../classroom/progress/paths.ts';
import type { StudentProgress } from '../../../classroom/progress/student-progress.ts';
import { buttonClass } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Card, Muted, Narrow, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import styles from './progress.module.css';
import { effortText, StateLabel } from './state-mark.tsx';

type Lab = StudentProgress['modules'][number]['units'][number]['labs'][number];

function LabLine({ lab, href }: { lab: Lab; href: string }) {
  return (
    <div className={styles.line}>
      <div>
        <PageLink href={href}>{lab.title}</PageLink> <Muted>{effortText(lab)}</Muted>
        {lab.stuck && (
          <p>
            Stopped by: <InlineText text={lab.stuck.goalTitle} />
          </p>
        )}
      </div>
      <StateLabel state={lab.state} />
    </div>
  );
}

export function StudentProgressPage({ of, student, activeAt, modules }: StudentProgress & { of: Class }) {
  return (
    <Narrow>
      <PageHeading
        back={{ href: progressPath(of.id), label: 'Progress' }}
        title={student.name}
        lead={
          <>
            {student.section && `${student.section} · `}
            {activeAt ? (
              <>
                Last active <Time at={activeAt} zone={of.timeZone} />
              </>
            ) : (
              'Never active'
            )}
          </>
        }
        actions={
          <PageLink href={studentPath(of.id, student.id)} className={buttonClass()}>
            Their grades
          </PageLink>
        }
      />
      {!student.userId && <Note>Nobody holds this seat yet, so there is no practice to show.</Note>}
      {modules.map(({ title, units }) => (
        <Card key={units[0]?.id}>
          <Section title={title}>
            <ul className={styles.units}>
              {units.map(({ id, kind, title, state, labs }) => (
                <li key={id} id={id} data-kind={kind}>
                  {(kind === 'lesson' || labs.length === 0) && (
                    <div className={styles.line}>
                      <strong>{title}</strong> <StateLabel state={state} />
                    </div>
                  )}
                  {labs.map((lab) => (
                    <LabLine key={lab.id} lab={lab} href={progressPath(of.id, student.id, lab.id)} />
                  ))}
                </li>
              ))}
            </ul>
          </Section>
        </Card>
      ))}
    </Narrow>
  );
}
