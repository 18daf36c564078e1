'use client';

import { useState } from 'react';
import type { LinkChoices } from '../../../classroom/lti/launch/deep-linking.ts';
import { counted, formatCount } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Checkbox } from '../../kit/field.tsx';
import { Muted, Page, PageHeading, Row, SaveBar } from '../../kit/page.tsx';
import { Refresh } from '../../kit/refresh.tsx';
import { Badge, EmptyState, ErrorLine, Note } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';
import { useApi } from '../../kit/use-api.ts';
import { OpenButton } from './open-button.tsx';
import { launchPath } from './paths.ts';

/** So that what is planned in the other window appears here. */
const REFRESH_MS = 5000;

const submit = (form: HTMLFormElement | null) => form?.submit();

export function LinksStep({ launch, secret, choices }: { launch: string; secret: string; choices: LinkChoices }) {
  const { assignments, takesMany, classPage } = choices;
  const api = useApi({ refresh: false });
  const [ticked, setTicked] = useState<string[]>([]);
  const [reply, setReply] = useState<{ url: string; token: string }>();
  if (reply) {
    return (
      <Page narrow>
        <p role="status">Sending the links to your LMS…</p>
        <form ref={submit} method="post" action={reply.url}>
          <input type="hidden" name="JWT" value={reply.token} />
        </form>
      </Page>
    );
  }

  const chosen = [classPage, ...assignments.map(({ id }) => id)].filter((id) => ticked.includes(id));
  const unplaced = assignments.filter(({ isPlaced }) => !isPlaced).map(({ id }) => id);
  const drafts = assignments.filter(({ id, isDraft }) => isDraft && ticked.includes(id)).length;
  const box = (id: string, label: string) => (
    <Checkbox
      type={takesMany ? 'checkbox' : 'radio'}
      name="link"
      label={label}
      checked={ticked.includes(id)}
      disabled={api.button.disabled}
      onChange={({ target }) =>
        setTicked(target.checked ? [...(takesMany ? ticked : []), id] : ticked.filter((each) => each !== id))
      }
    />
  );
  return (
    <Page narrow>
      <Refresh everyMs={REFRESH_MS} />
      <PageHeading
        title={choices.class.title}
        lead={`Choose ${takesMany ? 'what' : 'one thing'} to place in your course. An assignment gets a link and a column in the gradebook.`}
        actions={
          <OpenButton launch={launch} secret={secret} size="small">
            Open the class
          </OpenButton>
        }
      />
      {assignments.length === 0 ? (
        <EmptyState title="This class has no assignments yet">
          Open the class and plan them. They then appear here.
        </EmptyState>
      ) : (
        <Table label="Assignments">
          <thead>
            <tr>
              <th>Assignment</th>
              <th data-number>Points</th>
              <th>Due</th>
            </tr>
          </thead>
          <tbody>
            {assignments.map(({ id, title, maxPoints, dueAt, isDraft, isPlaced }) => (
              <tr key={id}>
                <th scope="row">
                  <Row>
                    {box(id, title)}
                    {isDraft && <Badge tone="warn">Draft</Badge>}
                    {isPlaced && <Badge tone="good">Placed</Badge>}
                  </Row>
                </th>
                <td data-number>{formatCount(maxPoints)}</td>
                <td>{dueAt ? <Time at={dueAt} zone={choices.class.timeZone} /> : <Muted>No date</Muted>}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {box(classPage, 'A link to the class’s own page, with no grade')}
      {drafts > 0 && (
        <Note tone="warn">
          You have chosen {counted(drafts, 'draft')}. Students see a draft’s title in the LMS, and cannot open it until
          you publish it in Warren.
        </Note>
      )}
      <ErrorLine error={api.error} />
      <SaveBar>
        <Button
          variant="primary"
          {...api.button}
          onClick={async () => setReply(await api.send('POST', launchPath(launch, 'links'), { chosen }))}
        >
          {chosen.length > 0 ? `Place ${counted(chosen.length, 'link')}` : 'Place links'}
        </Button>
        {takesMany && unplaced.length > 1 && (
          <Button disabled={api.button.disabled} onClick={() => setTicked([...ticked, ...unplaced])}>
            {unplaced.length === assignments.length ? 'Choose the whole plan' : 'Choose all that are not placed'}
          </Button>
        )}
      </SaveBar>
    </Page>
  );
}
