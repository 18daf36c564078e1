import { KINDS, spanText } from '../../../classroom/assignments/wording.ts';
import type { SeatAccess } from '../../../classroom/classes/access.ts';
import type { Overview } from '../../../classroom/gradebook/overview.ts';
import { type Category, categoryName, totalOf } from '../../../classroom/gradebook/total.ts';
import type { ReceivedComment } from '../../../classroom/progress/comments.ts';
import { counted } from '../../../words/counted.ts';
import { buttonClass } from '../../kit/button.tsx';
import { Card, Muted, Page, PageHeading, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { StaffComment } from '../attempt/review-list.tsx';
import { StandingBadge } from '../attempt/standing-badge.tsx';
import styles from './assignments.module.css';
import { CommentList, WhatStaffSee } from './from-staff.tsx';
import { Subtotals } from './subtotals.tsx';

const SOON_MS = 48 * 3_600_000;

const isRunning = ({ attempts }: Overview) => attempts.some(({ state }) => state === 'running');

function groupOf(overview: Overview) {
  if (isRunning(overview)) return 'To do';
  const isWaiting = ['not-due', 'missing', 'in-progress'].includes(overview.standing?.status ?? '');
  if (!isWaiting || overview.phase === 'closed') return 'Handed in or closed';
  return overview.phase === 'open' ? 'To do' : 'Coming up';
}

function Deadline({ overview: { phase, terms }, zone }: { overview: Overview; zone: string }) {
  const [word, at] =
    phase === 'upcoming'
      ? ['Opens', terms.opensAt]
      : terms.dueAt
        ? ['Due', terms.dueAt]
        : [phase === 'closed' ? 'Closed' : 'Closes', terms.closesAt];
  return at ? (
    <>
      {word} <Time at={at} zone={zone} />
    </>
  ) : (
    'No deadline'
  );
}

interface LineProps {
  overview: Overview;
  category?: string;
  isDropped: boolean;
  zone: string;
  now: Date;
}

function Line({ overview, category, isDropped, zone, now }: LineProps) {
  const { id, title, kind, terms, standing, comment, weight, hasFeedback } = overview;
  const leftMs = ((terms.dueAt ?? terms.closesAt)?.getTime() ?? Infinity) - now.getTime();
  const isSoon = groupOf(overview) === 'To do' && leftMs > 0 && leftMs < SOON_MS;
  return (
    <li>
      <div>
        <PageLink href={`/assignments/${id}`}>{title}</PageLink>
        <Muted>
          {KINDS[kind]} · <Deadline overview={overview} zone={zone} />
          {terms.timeLimitMs && ` · ${spanText(terms.timeLimitMs)}`}
          {category && ` · counts in ${category}`}
          {weight !== 1 && ` · weight ${weight}`}
        </Muted>
      </div>
      {isSoon && <Badge tone="warn">{spanText(Math.ceil(leftMs / 60_000) * 60_000)} to go</Badge>}
      {isDropped && <Badge>Dropped</Badge>}
      {standing?.late && <Badge tone="warn">Late</Badge>}
      {hasFeedback && <Badge tone="accent">Feedback</Badge>}
      {standing && isRunning(overview) && standing.status !== 'in-progress' && <Badge tone="accent">In progress</Badge>}
      <StandingBadge overview={overview} />
      {comment && (
        <blockquote>
          <StaffComment text={comment} />
        </blockquote>
      )}
    </li>
  );
}

const deadlineOf = ({ terms }: Overview) => (terms.dueAt ?? terms.closesAt)?.getTime() ?? Number.MAX_SAFE_INTEGER;

interface StudentClassProps {
  access: SeatAccess;
  /** While the student may read the class's course. */
  courseHref?: string;
  overviews: Overview[];
  categories: Category[];
  comments: ReceivedComment[];
  now: Date;
}

/** A student's deadlines, scores and feedback, in one place. */
export function StudentClass({ access, courseHref, overviews, categories, comments, now }: StudentClassProps) {
  const { class: itsClass, seat } = access;
  const standings = overviews.map(({ standing }) => standing);
  const total = totalOf(standings, overviews, categories);
  const held = standings.filter((standing) => !standing).length;
  const sorted = overviews.toSorted((a, b) => deadlineOf(a) - deadlineOf(b));
  const about = [
    `On the roster as ${seat.name}`,
    seat.section && `section ${seat.section}`,
    seat.extraTime !== 1 && `${seat.extraTime} times the usual time`,
  ];
  return (
    <Page narrow>
      <PageHeading
        title={itsClass.title}
        back={{ href: '/classes', label: 'Classes' }}
        lead={
          <>
            {about.filter(Boolean).join(' · ')} {itsClass.isSample && <Badge tone="warn">Sample data</Badge>}
          </>
        }
        actions={
          courseHref && (
            <PageLink href={courseHref} className={buttonClass()}>
              Open the course
            </PageLink>
          )
        }
      />
      <CommentList id="comments" title="New comments from staff" comments={comments.filter(({ isRead }) => !isRead)} />
      {(total.percent !== null || categories.length > 0) && (
        <Card className={styles.result}>
          <p className={styles.score}>{total.percent === null ? 'No total yet' : `${total.percent}% so far`}</p>
          <Muted>
            The weighted mean of the {categories.length > 0 ? 'categories' : 'scores'} below. Missing work counts as
            zero. Other work counts once it has a score.
            {held > 0 && ` It leaves out ${counted(held, 'score')} that staff have not released.`}
          </Muted>
          <Subtotals total={total} work={overviews} />
        </Card>
      )}
      {overviews.length === 0 && (
        <EmptyState title="Nothing is assigned yet">
          Deadlines, scores and feedback will show here. You can already use the course.
        </EmptyState>
      )}
      {['To do', 'Coming up', 'Handed in or closed'].map((group) => {
        const members = sorted.filter((overview) => groupOf(overview) === group);
        return (
          members.length > 0 && (
            <Section key={group} title={group}>
              <ul className={styles.list}>
                {members.map((overview) => (
                  <Line
                    key={overview.id}
                    overview={overview}
                    category={categoryName(total, overview)}
                    isDropped={total.dropped.includes(overviews.indexOf(overview))}
                    zone={itsClass.timeZone}
                    now={now}
                  />
                ))}
              </ul>
            </Section>
          )
        );
      })}
      <CommentList title="Earlier comments from staff" comments={comments.filter(({ isRead }) => isRead)} />
      <WhatStaffSee />
    </Page>
  );
}
