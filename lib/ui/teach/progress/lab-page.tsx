import { can, type StaffAccess } from '../../../classroom/classes/access.ts';
import { progressPath } from '../../../classroom/progress/paths.ts';
import type { StudentLab } from '../../../classroom/progress/student-progress.ts';
import type { Course } from '../../../content/course.ts';
import { buttonClass } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Narrow, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { ReplayedLab } from '../../workbench/lab/assigned-lab.tsx';
import { labSite } from '../../workbench/lab/lab-site.ts';
import { practiceView } from '../../workbench/lab/practice-view.ts';
import { KeysHeld } from '../gradebook/keys-held.tsx';
import { CommentForm, SentComment } from './comment-form.tsx';
import styles from './progress.module.css';
import { effortText, StateLabel } from './state-mark.tsx';

function LatestRun({ course, run }: { course: Course; run: StudentLab['run'] }) {
  if (!run) return <EmptyState title="No run yet">Their code shows here once they have run this lab.</EmptyState>;
  if (run.isHeld) return <KeysHeld />;
  const { assigned, practice, language, submission } = run;
  const lab = assigned ? { ...assigned, ...labSite(course) } : practice && practiceView(course, practice, language);
  if (!lab || !submission) return <Note tone="warn">This lab has a mistake in it, so the run cannot be played.</Note>;
  return <ReplayedLab lab={lab} submission={submission} />;
}

export function StudentLabPage(props: StudentLab & { staff: StaffAccess; course: Course }) {
  const { staff, course, student, lab, run, comments } = props;
  const { id: classId, timeZone } = staff.class;
  const mayComment = student.userId !== null && can(staff, 'mark');
  return (
    <>
      <PageHeading
        back={{ href: progressPath(classId), label: 'Progress' }}
        title={student.name}
        lead={
          <>
            <StateLabel state={lab.state} /> · {[lab.title, effortText(lab)].filter(Boolean).join(' · ')}
            {run && (
              <span className={styles.fact}>
                This is their latest run, in {run.assignment ? `“${run.assignment.title}”` : 'the lesson'}, from{' '}
                <Time at={run.time} zone={timeZone} />.
              </span>
            )}
            {lab.stuck && (
              <span className={styles.fact}>
                Stopped by: <InlineText text={lab.stuck.goalTitle} />
              </span>
            )}
          </>
        }
        actions={
          <>
            <PageLink href={progressPath(classId, student.id)} className={buttonClass()}>
              All their progress
            </PageLink>
            {mayComment && (
              <a href="#comments" className={buttonClass({ variant: 'primary' })}>
                Comment
              </a>
            )}
          </>
        }
      />
      <LatestRun course={course} run={run} />
      {(mayComment || comments.length > 0) && (
        <Narrow id="comments">
          <Section title="Comments">
            {comments.map(({ isRemovable, ...comment }) => (
              <SentComment
                key={comment.id}
                comment={comment}
                path={isRemovable ? `classes/${classId}/comments/${comment.id}` : undefined}
              />
            ))}
            {mayComment && (
              <CommentForm
                path={`classes/${classId}/seats/${student.id}/labs/${lab.id}/comments`}
                name={student.name}
              />
            )}
          </Section>
        </Narrow>
      )}
    </>
  );
}
