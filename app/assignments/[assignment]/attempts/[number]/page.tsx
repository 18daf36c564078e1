import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { currentLabSite, lessonHref } from '@/app/request.ts';
import { savedAnswers } from '@/lib/classroom/attempts/answers.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { findAttemptInBrowser, ownAttempt } from '@/lib/classroom/attempts/own.ts';
import { attemptStatus } from '@/lib/classroom/attempts/status.ts';
import { overviewFor } from '@/lib/classroom/gradebook/overview.ts';
import { reviewOf } from '@/lib/classroom/gradebook/review.ts';
import { shownPaper } from '@/lib/classroom/keys/shown.ts';
import { PageLink } from '@/lib/ui/kit/page-link.tsx';
import { OtherBrowser } from '@/lib/ui/learn/assignments/other-browser.tsx';
import { AttemptReview } from '@/lib/ui/learn/assignments/student-assignment.tsx';
import { Taking } from '@/lib/ui/learn/attempt/taking.tsx';
import { type AssignmentProps, visit } from '../../request.ts';

type Props = AssignmentProps<{ number: string }>;

async function studentVisit(props: Props) {
  const { assignment, student, isRemoved } = await visit(props);
  if (isRemoved) redirect(`/assignments/${assignment.id}`);
  return { assignment, ...(student ?? notFound()) };
}

export const generateMetadata = async (props: Props) => ({ title: (await studentVisit(props)).assignment.title });

export default async function Page(props: Props) {
  const { assignment, viewer, seat, class: itsClass } = await studentVisit(props);
  const [now, number] = [new Date(), Number((await props.params).number)];
  const overview = await overviewFor(seat, assignment, now);
  const line = overview.attempts.find((each) => each.number === number) ?? redirect(`/assignments/${assignment.id}`);
  if (line.state === 'lapsed') redirect(`/assignments/${assignment.id}`);
  const shared = { site: await currentLabSite(itsClass.course), zone: itsClass.timeZone };
  if (line.submittedAt) {
    const items = await reviewOf(assignment, overview, line.id);
    return <AttemptReview {...shared} overview={overview} attempt={line} items={items} now={now} />;
  }
  const { title, kind, lesson, terms, rules } = overview;
  const attempt = await findAttemptInBrowser(await browserOf(await headers()), viewer, line.id);
  if (!attempt) {
    const { id, assignmentId, endsAt } = await ownAttempt(viewer, line.id);
    return <OtherBrowser title={title} attempt={{ id, assignmentId, endsAt }} zone={shared.zone} />;
  }
  // It has ended since the overview was read.
  if (attempt.state !== 'running') redirect(`/assignments/${assignment.id}/attempts/${number}`);
  const href = await lessonHref(itsClass.course, lesson);
  return (
    <Taking
      {...shared}
      {...{ title, number }}
      key={attempt.id}
      id={attempt.id}
      assignmentId={assignment.id}
      isLab={kind === 'lab'}
      allowed={terms.attempts}
      latePenalty={rules.latePenalty}
      lead={
        href && (
          <PageLink href={href} target="_blank">
            Open the lesson beside this.
          </PageLink>
        )
      }
      paper={await shownPaper({ assignmentId: assignment.id, hash: attempt.shownSnapshot }, attempt.seed)}
      saved={await savedAnswers(attempt)}
      status={await attemptStatus(attempt)}
    />
  );
}
