'use client';

import type { ScoreView } from '../../../classroom/lti/report.ts';
import type { ScoreState } from '../../../classroom/lti/scores/states.ts';
import { formatCount } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { Badge } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { PagedTable } from '../roster/paged.tsx';
import styles from './lms.module.css';
import { lmsPath } from './paths.ts';
import { STATES } from './states.ts';

interface ScoreTableProps {
  label: string;
  scores: ScoreView[];
  itsClass: { id: string; timeZone: string };
  canSend: boolean;
  /** By column, when the scores are of several. */
  titles?: Record<string, string>;
}

const scoreText = ({ points, maxPoints, isMissing }: ScoreView) =>
  points === null ? 'No grade' : `${formatCount(points)} of ${formatCount(maxPoints)}${isMissing ? ', missing' : ''}`;

function Outcome({ score: { state, problem, sentAt, dueAt }, zone }: { score: ScoreView; zone: string }) {
  const shown: ScoreState = state === 'differs' && dueAt ? 'waiting' : state;
  return (
    <>
      <Row>
        <Badge tone={STATES[shown].tone}>{STATES[shown].label}</Badge>
        {state === 'sent' && sentAt && (
          <Muted>
            <Time at={sentAt} zone={zone} />
          </Muted>
        )}
        {state === 'failed' && dueAt && (
          <Muted>
            Next try <Time at={dueAt} zone={zone} />
          </Muted>
        )}
        {state === 'withheld' && <Muted>It was held back or stopped counting before it could be sent.</Muted>}
      </Row>
      {problem && <p className={styles.reason}>{problem}</p>}
    </>
  );
}

export function ScoreTable({ label, scores, itsClass, canSend, titles }: ScoreTableProps) {
  return (
    <PagedTable label={label} titles={['Student', 'Warren’s score', 'In the LMS']} items={scores} first={50}>
      {(score) => (
        <tr key={score.columnId + score.memberId}>
          <th scope="row">
            {score.name}
            {titles && (
              <div>
                <Muted>{titles[score.columnId]}</Muted>
              </div>
            )}
          </th>
          <td>{scoreText(score)}</td>
          <td>
            <Outcome score={score} zone={itsClass.timeZone} />
            {canSend && score.state === 'differs' && !score.dueAt && (
              <div className={styles.reason}>
                <ApiButton
                  method="POST"
                  path={lmsPath(itsClass.id, `/columns/${score.columnId}/resend`)}
                  body={{ memberId: score.memberId }}
                  size="small"
                >
                  Replace it with Warren’s <span className="visually-hidden">for {score.name}</span>
                </ApiButton>
              </div>
            )}
          </td>
        </tr>
      )}
    </PagedTable>
  );
}
