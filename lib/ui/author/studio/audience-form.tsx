'use client';

import { useState } from 'react';
import { AUDIENCES, type Audience } from '../../../content/audience.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { DoneLine, ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { routeOf } from './address.ts';
import { AUDIENCE_HINTS, AUDIENCE_NAMES } from './audience-words.ts';

export function AudienceForm({ course, audience }: { course: string; audience: Audience }) {
  const { send, error, button } = useApi();
  const [isSaved, setSaved] = useState(false);
  const save = withFields(async (fields) =>
    setSaved((await send('PATCH', routeOf({ course, folder: '' }, 'visibility'), fields)) !== undefined),
  );
  return (
    <form method="post" onSubmit={save} onChange={() => setSaved(false)}>
      <Stack>
        <Stack key={audience} role="radiogroup" aria-label="Audience">
          {AUDIENCES.map((each) => (
            <Checkbox
              key={each}
              type="radio"
              name="audience"
              value={each}
              defaultChecked={each === audience}
              label={AUDIENCE_NAMES[each]}
              hint={AUDIENCE_HINTS[each]}
            />
          ))}
        </Stack>
        <ErrorLine error={error} />
        <Row>
          <Button type="submit" {...button}>
            Save audience
          </Button>
        </Row>
        <DoneLine text={isSaved ? 'The audience is saved.' : undefined} />
      </Stack>
    </form>
  );
}
