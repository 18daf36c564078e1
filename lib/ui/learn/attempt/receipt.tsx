import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';
import { attemptName } from '../../../classroom/assignments/wording.ts';
import { Button } from '../../kit/button.tsx';
import { Card, Page, PageHeading, Row } from '../../kit/page.tsx';
import styles from './attempt.module.css';
import { AwaitGrade } from './await-attempt.tsx';

interface Props {
  attemptId: string;
  assignmentId: string;
  title: string;
  number: number;
  hasLab: boolean;
}

/** Says at once that the work is in. A hall hands in together, so a review is not loaded until it has a grade to show. */
export function Receipt({ attemptId, assignmentId, title, number, hasLab }: Props) {
  const router = useRouter();
  const [isLoading, startLoading] = useTransition();
  useEffect(() => void (hasLab || router.refresh()), [hasLab, router]);
  return (
    <Page narrow>
      <PageHeading title={attemptName(number)} back={{ href: `/assignments/${assignmentId}`, label: title }} />
      <Card className={styles.receipt}>
        <p role="status">{hasLab ? 'Handed in, and being graded' : 'Handed in'}</p>
        <p>Your work is stored, so you can wait here or leave.</p>
        {hasLab && (
          <Row>
            <Button aria-disabled={isLoading} onClick={() => startLoading(() => router.refresh())}>
              See this attempt now
            </Button>
          </Row>
        )}
      </Card>
      <AwaitGrade attemptId={attemptId} />
    </Page>
  );
}
