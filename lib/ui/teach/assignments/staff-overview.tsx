import type { Part } from '../../../classroom/assignments/rules.ts';
import { type Snapshot, sizeOf } from '../../../classroom/assignments/snapshots.ts';
import { termsFor } from '../../../classroom/assignments/terms.ts';
import { PART_NAMES, PARTS, RELEASES } from '../../../classroom/assignments/wording.ts';
import { canWith, type StaffAccess } from '../../../classroom/classes/access.ts';
import { formatInstant } from '../../../classroom/classes/format-instant.ts';
import { headlineOf } from '../../../classroom/gradebook/scored-work.ts';
import { isReleasedToAll } from '../../../classroom/keys/release.ts';
import type { Tally } from '../../../classroom/teaching/tally.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Card, Muted, Section, Stack } from '../../kit/page.tsx';
import { Badge } from '../../kit/status.tsx';
import styles from '../../learn/assignments/assignments.module.css';
import { Facts } from '../../learn/assignments/facts.tsx';
import { ReleaseButtons } from './staff-actions.tsx';

function Contents({ snapshot }: { snapshot: Snapshot }) {
  return (
    <ol className={styles.list}>
      {snapshot.quiz.questions.map((question) => (
        <li key={question.id}>
          <div>
            <span className={styles.prompt}>
              <InlineText text={headlineOf(snapshot, question)} />
            </span>
          </div>
          {question.pool && <Badge>Pool: {question.pool}</Badge>}
          {question.dropped && <Badge tone="warn">Dropped</Badge>}
          <Muted>{counted(question.points, 'point')}</Muted>
        </li>
      ))}
    </ol>
  );
}

interface OverviewProps {
  staff: StaffAccess;
  tally: Tally;
  snapshot: Snapshot;
  origin: string;
}

export function StaffOverview({ staff, tally, snapshot, origin }: OverviewProps) {
  const { assignment, stage, students, handedIn, running, toMark } = tally;
  const { id, classId, rules, source, sectionDates, addedMinutes } = assignment;
  const counts = { 'handed in': `${handedIn} of ${students}`, 'working now': running, 'to mark': toMark };
  const labs = Object.keys(snapshot.labs).length;
  const isOutForAll = (part: Part) => isReleasedToAll(rules, part, stage === 'closed', new Date());
  return (
    <div className={styles.overview}>
      <Stack>
        <Card>
          <dl className={styles.counts}>
            {Object.entries(counts).map(([name, count]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{count}</dd>
              </div>
            ))}
          </dl>
          <Facts
            terms={termsFor(assignment, { section: null, extraTime: 1 })}
            rules={rules}
            size={sizeOf(snapshot)}
            kind={source.kind}
            zone={staff.class.timeZone}
          />
          {addedMinutes > 0 && (
            <Muted>
              These include {counted(addedMinutes, 'minute')} added for everyone, which can be taken back under
              Extensions.
            </Muted>
          )}
          {sectionDates.length > 0 && (
            <Muted>With dates of their own: {sectionDates.map(({ section }) => section).join(', ')}.</Muted>
          )}
        </Card>
        <Section title="What it asks">
          <Contents snapshot={snapshot} />
        </Section>
      </Stack>
      <Stack>
        <Card>
          <LinkBox label="Link for students" link={`${origin}/assignments/${id}`} />
          <Muted>Paste it into your LMS. It never changes, and students come back to it after signing in.</Muted>
          {rules.startCode && (
            <details className={styles.code}>
              <summary>Show the start code</summary>
              <code>{rules.startCode}</code>
            </details>
          )}
        </Card>
        <Section title="What students see">
          <ul className={styles.list}>
            {PART_NAMES.map((part) => {
              const when = rules.release[part];
              const [isOut, at] = [isOutForAll(part), rules.releaseAt[part]];
              return (
                <li key={part}>
                  <div>
                    <strong>{PARTS[part]}</strong>
                    <Muted>
                      {at && !isOut
                        ? `On ${formatInstant(at, staff.class.timeZone)}${part === 'scores' ? '' : ', once it has closed for everyone'}`
                        : RELEASES[isOut ? 'released' : when]}
                    </Muted>
                  </div>
                  {canWith(staff, assignment, 'edit') && !assignment.isDraft && (
                    <ReleaseButtons
                      path={`classes/${classId}/assignments/${id}`}
                      part={part}
                      setting={when}
                      isOut={isOut}
                      isEarly={stage !== 'closed'}
                    />
                  )}
                </li>
              );
            })}
          </ul>
          <Muted>
            A question or lab that a student also has in other work stays hidden until that is released too.
          </Muted>
          {labs > 0 && !isOutForAll('solutions') && (
            <Muted>
              A lab that is also in a lesson has its solution hidden there: from your students until solutions are
              released, and from people in no class while this is open.
            </Muted>
          )}
        </Section>
      </Stack>
    </div>
  );
}
