'use client';

import { useState } from 'react';
import type { OpenInvitation } from '../../../classroom/accounts/links.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Field } from '../../kit/field.tsx';
import { LinkBox } from '../../kit/link-box.tsx';
import { Muted } from '../../kit/page.tsx';
import { Table } from '../../kit/table.tsx';
import { Time } from '../../kit/time.tsx';

interface InvitationsProps {
  /** The route that makes them. */
  path: string;
  who: 'instructor' | 'assistant';
  open: OpenInvitation[];
  zone: string;
}

export function Invitations({ path, who, open, zone }: InvitationsProps) {
  const [link, setLink] = useState<string>();
  return (
    <>
      <ApiForm<{ link: string }>
        method="POST"
        path={path}
        label="Make a link"
        inline
        onDone={(reply) => setLink(reply.link)}
      >
        <Field label={`Invite an ${who} by link`} name="note" placeholder="Their name" maxLength={100} required />
      </ApiForm>
      {link && (
        <>
          <LinkBox label="Invitation link" link={link} />
          <Muted role="status">Send it yourself. It works once, for 14 days, and is not shown again.</Muted>
        </>
      )}
      {open.length > 0 && (
        <Table label="Open invitations">
          <thead>
            <tr>
              <th>Invited</th>
              <th>Link expires</th>
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {open.map(({ id, note, expiresAt }) => (
              <tr key={id}>
                <th scope="row">{note || 'Someone'}</th>
                <td>
                  <Time at={expiresAt} zone={zone} />
                </td>
                <td data-actions>
                  <ApiButton
                    method="DELETE"
                    path={`${path}/${id}`}
                    size="small"
                    variant="ghost"
                    onDone={() => setLink(undefined)}
                  >
                    Withdraw
                  </ApiButton>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
    </>
  );
}
