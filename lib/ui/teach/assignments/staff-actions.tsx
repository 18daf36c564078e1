'use client';

import { useState } from 'react';
import type { ReleaseTime } from '../../../classroom/assignments/rules.ts';
import { counted } from '../../../words/counted.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';

// In each of these, `path` is the assignment's, under /api.

interface ReleaseProps {
  path: string;
  part: string;
  when: ReleaseTime;
  /** Someone can still work on it. */
  isEarly: boolean;
}

export function ReleaseButtons({ path, part, when, isEarly }: ReleaseProps) {
  const button = { method: 'POST', path: `${path}/release`, size: 'small' } as const;
  const isAllOut = when === 'released' || (part === 'scores' && when === 'submitted');
  const warning = {
    title: `Release ${part} now?`,
    text: `Some students can still work on this. Those who have handed it in will see the ${part}, and could pass them on.`,
    action: 'Release them',
    isDangerous: false,
  };
  return (
    <>
      {when !== 'held' && when !== 'closed' && (
        <ApiButton {...button} body={{ part, when: 'held' }} aria-label={`Hold back ${part}`}>
          Hold back
        </ApiButton>
      )}
      {!isAllOut && (
        <ApiButton
          {...button}
          body={{ part, when: 'released' }}
          confirm={isEarly && part !== 'scores' ? warning : undefined}
          aria-label={`Release ${part}`}
        >
          Release
        </ApiButton>
      )}
    </>
  );
}

export function RefreshContent({ path }: { path: string }) {
  const { send, error, button } = useApi();
  const [outcome, setOutcome] = useState<{ changed: boolean }>();
  return (
    <>
      <Row>
        <Button {...button} onClick={async () => setOutcome(await send('POST', `${path}/content`))}>
          Take the latest version
        </Button>
        <Muted role="status">
          {outcome &&
            (outcome.changed ? 'New attempts now get the latest version.' : 'It has the latest version already.')}
        </Muted>
      </Row>
      <ErrorLine error={error} />
    </>
  );
}

export function DeleteAssignment({ path, attempts, listHref }: { path: string; attempts: number; listHref: string }) {
  const confirm = {
    title: 'Delete this assignment?',
    text:
      attempts > 0 ? (
        <Note tone="bad">
          This also deletes {counted(attempts, 'attempt')}, with every answer, mark and score, and cannot be undone. To
          keep the work and leave it out of totals, set its weight to 0.
        </Note>
      ) : (
        'Nobody has started it. Its link will stop working.'
      ),
    action: attempts > 0 ? `Delete it and ${counted(attempts, 'attempt')}` : 'Delete it',
  };
  return (
    <Row>
      <ApiButton method="DELETE" path={path} body={{ attempts }} confirm={confirm} goTo={() => listHref}>
        Delete this assignment…
      </ApiButton>
    </Row>
  );
}
