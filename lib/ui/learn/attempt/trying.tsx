'use client';

import { type ReactNode, useCallback, useState } from 'react';
import type { AttemptStatus } from '../../../classroom/attempts/records.ts';
import type { PreviewResult } from '../../../classroom/teaching/preview.ts';
import { callApi } from '../../kit/api.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Card, Page, PageHeading, Row } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { LocalStore } from '../../saving/local-store.ts';
import type { AttemptApi } from './attempt-api.ts';
import { AttemptPaper, type PaperProps } from './attempt-paper.tsx';
import { AttemptSession } from './attempt-session.ts';
import { ReviewList } from './review-list.tsx';
import { scoreText } from './standing-badge.tsx';

interface TryingProps extends PaperProps {
  /** Under /api, where answers are graded. */
  gradeAt: string;
  version: string;
  seed: number;
  timeLimitMs: number | null;
  back: { href: string; label: string };
  /** What a student reads before starting. */
  children: ReactNode;
}

function sessionInThePage({ paper, timeLimitMs }: TryingProps): AttemptSession {
  const endsAt = timeLimitMs && Date.now() + timeLimitMs;
  const status = (): AttemptStatus => {
    const now = Date.now();
    return { now, endsAt, dueAt: null, ended: endsAt !== null && now >= endsAt, revisions: {}, notices: [] };
  };
  const api: AttemptApi = {
    remote: () => ({ save: async ({ count }) => ({ saved: true, revision: count }) }),
    answers: async () => ({}),
    status: async () => status(),
    submit: async () => {},
  };
  return new AttemptSession({ id: '', paper, saved: {}, status: status() }, api, new LocalStore('', true));
}

/** "View as student": the same pages, with the attempt kept in this one. */
export function Trying(props: TryingProps) {
  const { gradeAt, version, seed, timeLimitMs: _, back, children, ...paper } = props;
  const hydrated = useHydrated();
  const [session, setSession] = useState<AttemptSession>();
  const [end, setEnd] = useState<{ result?: PreviewResult; error?: string }>();
  const grade = useCallback(() => {
    const answers = [...(session?.answers ?? [])].map(([id, answer]) => [id, answer.current().value] as const);
    setEnd({});
    scrollTo(0, 0);
    callApi<PreviewResult>(gradeAt, {
      method: 'POST',
      body: { version, seed, answers: Object.fromEntries(answers.filter(([, answer]) => answer !== '')) },
    }).then(
      (result) => setEnd({ result }),
      (error: Error) => setEnd({ error: error.message }),
    );
  }, [session, gradeAt, version, seed]);

  if (session && !end) {
    const lead = <strong>You are viewing this as a student, and nothing is recorded.</strong>;
    return <AttemptPaper {...paper} lead={lead} session={session} onEnded={grade} />;
  }
  const hasLab = Object.keys(paper.paper.labs).length > 0;
  return (
    <Page narrow={!(end && hasLab)}>
      <PageHeading
        title={paper.title}
        back={back}
        lead={
          end &&
          !end.error && (
            <span role="status">{end.result ? `This would score ${scoreText(end.result.score)}.` : 'Grading…'}</span>
          )
        }
        actions={
          end && (
            <a href="?" className={buttonClass()}>
              Try another draw
            </a>
          )
        }
      />
      <Note>
        You are viewing this as a student, and nothing is recorded.{' '}
        {end
          ? 'This is the review once scores, answers and solutions are all released.'
          : 'Its dates and start code do not apply to you.'}
      </Note>
      <ErrorLine error={end?.error} />
      {end?.error && (
        <Row>
          <Button onClick={grade}>Try again</Button>
        </Row>
      )}
      {end?.result && <ReviewList items={end.result.items} site={paper.site} isLab={paper.isLab} />}
      {!end && (
        <Card>
          {children}
          <Row>
            <Button
              variant="primary"
              size="large"
              disabled={!hydrated}
              onClick={() => setSession(sessionInThePage(props))}
            >
              {paper.isLab ? 'Open the lab' : 'Start'}
            </Button>
          </Row>
        </Card>
      )}
    </Page>
  );
}
