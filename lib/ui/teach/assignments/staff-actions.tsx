'use client';

import { useState } from 'react';
import type { ReleaseTime } from '../../../classroom/assignments/rules.ts';
import type { EditReply } from '../../../sync/edit.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';

// In each of these, `path` is the assignment's, under /api.

interface ReleaseProps {
  path: string;
  part: string;
  /** As it is set, and whether students have the part by now. */
  setting: ReleaseTime;
  isOut: boolean;
  /** Someone can still work on it. */
  isEarly: boolean;
}

export function ReleaseButtons({ path, part, setting, isOut, isEarly }: ReleaseProps) {
  const [reply, setReply] = useState<EditReply>();
  const button = { method: 'PATCH', path, size: 'small', onDone: setReply } as const;
  const change = (to: ReleaseTime) => ({ base: { [part]: setting }, values: { [part]: to } });
  const when = isOut ? 'released' : setting;
  const isAllOut = when === 'released' || (part === 'scores' && when === 'submitted');
  const warning = {
    title: `Release ${part} now?`,
    text: `Some students can still work on this. Those who have handed it in will see the ${part}, and could pass them on.`,
    action: 'Release them',
    isDangerous: false,
  };
  return (
    <>
      {when !== 'held' && when !== 'closed' && when !== 'dated' && (
        <ApiButton {...button} body={change('held')} aria-label={`Hold back ${part}`}>
          Hold back
        </ApiButton>
      )}
      {!isAllOut && (
        <ApiButton
          {...button}
          body={change('released')}
          confirm={isEarly && part !== 'scores' ? warning : undefined}
          aria-label={`Release ${part}`}
        >
          Release
        </ApiButton>
      )}
      {reply?.saved === false && (
        <Note tone="warn" role="alert">
          Not changed, because someone had just changed this. It now shows their choice.
        </Note>
      )}
    </>
  );
}

/** `version` is the one that the page shows, so that an old tab cannot undo a regrade. */
export function RefreshContent({ path, version }: { path: string; version: string }) {
  const { send, error, button } = useApi();
  const [outcome, setOutcome] = useState<{ changed: boolean }>();
  return (
    <>
      <Row>
        <Button {...button} onClick={async () => setOutcome(await send('POST', `${path}/content`, { version }))}>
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
