import { useState } from 'react';
import type { ReviewItem } from '../../../classroom/self-study/records.ts';
import { counted } from '../../../words/counted.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Card, Row, Section } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, ErrorLine } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { fetchReview, type Round } from './fetch-review.ts';
import { LocalTime } from './local-time.tsx';
import styles from './self-study.module.css';
import { useReview } from './use-review.ts';

/** By the days of the browser's own time zone. `times` are soonest first. */
function Upcoming({ times }: { times: number[] }) {
  const days = times.map((at) =>
    new Date(at).toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long' }),
  );
  return (
    <Section title="Coming up">
      <Table label="Coming up">
        <thead>
          <tr>
            <th scope="col">Day</th>
            <th scope="col" data-number>
              Questions
            </th>
          </tr>
        </thead>
        <tbody>
          {[...new Set(days)].map((day) => (
            <tr key={day}>
              <td>{day}</td>
              <td data-number>{days.filter((other) => other === day).length}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}

interface Props {
  course: { id: string; href: string };
  onBegin(items: ReviewItem[]): void;
}

export function ReviewOverview({ course, onBegin }: Props) {
  const store = useProgressStore();
  const { review, error, load } = useReview(course.id);
  const [request, setRequest] = useState<{ busy?: boolean; error?: string }>({});

  async function begin(round: Round) {
    if (request.busy) return;
    setRequest({ busy: true });
    try {
      const { items } = await fetchReview(store, course.id, round);
      if (items.length > 0) return onBegin(items);
      await load();
      setRequest({ error: 'These questions were answered elsewhere, or cannot be asked now.' });
    } catch (failure) {
      setRequest({ error: (failure as Error).message });
    }
  }

  if (error) {
    return (
      <Card>
        <ErrorLine error={error} />
        <Row>
          <Button onClick={load}>Try again</Button>
        </Row>
      </Card>
    );
  }
  if (!review) {
    return (
      <p role="status" className={styles.waiting}>
        Looking for questions to review…
      </p>
    );
  }
  const { due, later, learned } = review;
  const [soonest] = later;
  const learnedText = learned > 0 && `You have learned ${counted(learned, 'question')} that you once missed.`;
  if (due === 0 && soonest === undefined) {
    const back = (
      <PageLink href={course.href} className={buttonClass()}>
        Back to the course
      </PageLink>
    );
    return (
      <EmptyState title="Nothing to review" action={back}>
        {learnedText} When you miss a question in a lesson or in a module test, it appears here.
      </EmptyState>
    );
  }
  return (
    <>
      <div className={styles.verdict}>
        <h2>{due > 0 ? `${counted(due, 'question is', 'questions are')} due` : 'Nothing is due now'}</h2>
        <p>
          {due > 0 || soonest === undefined ? (
            'Try to answer from memory, without opening the lesson.'
          ) : (
            <>
              The next question is due on <LocalTime at={soonest} form="moment" />. You can review earlier, but a right
              answer then does not change its date.
            </>
          )}{' '}
          {learnedText}
        </p>
        <ErrorLine error={request.error} />
        <Row>
          <Button
            variant={due > 0 ? 'primary' : 'secondary'}
            aria-disabled={request.busy}
            onClick={() => begin(due > 0 ? 'due' : 'early')}
          >
            {due > 0 ? 'Start the review' : 'Review early'}
          </Button>
        </Row>
      </div>
      {later.length > 0 && <Upcoming times={later} />}
    </>
  );
}
