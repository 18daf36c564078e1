'use client';

import { useRouter } from 'next/navigation';
import { useState } from 'react';
import type { Release } from '../../classroom/assignments/rules.ts';
import { counted } from '../../grader/explain/words.ts';
import { Button } from '../primitives/button.tsx';
import { Dialog } from '../primitives/dialog.tsx';
import { Muted, Row, Stack } from '../primitives/page.tsx';
import { ErrorLine, Note } from '../primitives/status.tsx';
import { useApi } from '../primitives/use-api.ts';

// In each of these, `path` is the assignment's, under /api.

interface ReleaseProps {
  path: string;
  part: string;
  when: Release;
  /** Someone can still work on it. */
  isEarly: boolean;
}

export function ReleaseButtons({ path, part, when, isEarly }: ReleaseProps) {
  const { send, error, button } = useApi();
  const [asking, setAsking] = useState(false);
  const change = async (to: Release) => {
    await send('POST', `${path}/release`, { part, when: to });
    setAsking(false);
  };
  const isAllOut = when === 'released' || (part === 'scores' && when === 'submitted');
  const release = () => (isEarly && part !== 'scores' ? setAsking(true) : change('released'));
  return (
    <>
      {when !== 'held' && when !== 'closed' && (
        <Button size="small" {...button} aria-label={`Hold back ${part}`} onClick={() => change('held')}>
          Hold back
        </Button>
      )}
      {!isAllOut && (
        <Button size="small" {...button} aria-label={`Release ${part}`} onClick={release}>
          Release
        </Button>
      )}
      <ErrorLine error={error} />
      <Dialog open={asking} onClose={() => setAsking(false)} title={`Release ${part} now?`}>
        <Stack>
          <p>
            Some students can still work on this. Those who have handed it in will see the {part}, and could pass them
            on.
          </p>
          <Row>
            <Button variant="primary" {...button} onClick={() => change('released')}>
              Release them
            </Button>
            <Button onClick={() => setAsking(false)}>Cancel</Button>
          </Row>
        </Stack>
      </Dialog>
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
  const router = useRouter();
  const { send, error, button } = useApi({ refresh: false });
  const [asking, setAsking] = useState(false);
  const remove = async () => (await send('DELETE', path, { attempts })) && router.push(listHref);
  return (
    <Row>
      <Button disabled={button.disabled} onClick={() => setAsking(true)}>
        Delete this assignment…
      </Button>
      <Dialog open={asking} onClose={() => setAsking(false)} title="Delete this assignment?">
        <Stack>
          {attempts > 0 ? (
            <Note tone="bad">
              This also deletes {counted(attempts, 'attempt')}, with every answer, mark and score, and cannot be undone.
              To keep the work and leave it out of totals, set its weight to 0.
            </Note>
          ) : (
            <p>Nobody has started it. Its link will stop working.</p>
          )}
          <ErrorLine error={error} />
          <Row>
            <Button variant="danger" {...button} onClick={remove}>
              {attempts > 0 ? `Delete it and ${counted(attempts, 'attempt')}` : 'Delete it'}
            </Button>
            <Button onClick={() => setAsking(false)}>Keep it</Button>
          </Row>
        </Stack>
      </Dialog>
    </Row>
  );
}
