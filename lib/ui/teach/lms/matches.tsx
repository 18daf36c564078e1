'use client';

import { useState } from 'react';
import type { LmsReport } from '../../../classroom/lti/report.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Select } from '../../kit/field.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { PagedTable } from '../roster/paged.tsx';
import { lmsPath } from './paths.ts';

type Props = Pick<LmsReport, 'members' | 'unmatched'> & { classId: string };

const detailsOf = ({ email, externalId }: LmsReport['unmatched'][number]) =>
  [email, externalId].filter(Boolean).join(', ');

export function Doubts({ classId, members }: Omit<Props, 'unmatched'>) {
  return (
    <PagedTable
      label="Seats to confirm"
      titles={['In the LMS', 'On the roster', 'Are they the same person?']}
      items={members}
      first={50}
    >
      {({ id, name, seat }) => {
        const request = { method: 'PUT', path: lmsPath(classId, `/members/${id}`), size: 'small' } as const;
        return (
          <tr key={id}>
            <th scope="row">{name}</th>
            <td>
              {seat.name} <Muted>{detailsOf(seat)}</Muted>
            </td>
            <td>
              <Row>
                <ApiButton {...request} body={{ seatId: seat.id }}>
                  Yes <span className="visually-hidden">for {name}</span>
                </ApiButton>
                <ApiButton {...request} body={{ seatId: null }}>
                  No, add a seat <span className="visually-hidden">for {name}</span>
                </ApiButton>
              </Row>
            </td>
          </tr>
        );
      }}
    </PagedTable>
  );
}

export function CorrectMatch({ classId, members, unmatched }: Props) {
  const [isOpen, setOpen] = useState(false);
  const [memberId, setMemberId] = useState('');
  return (
    <Row>
      <Button size="small" disabled={!useHydrated()} onClick={() => setOpen(true)}>
        Correct a match
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Correct a match">
        <ApiForm
          method="PUT"
          path={lmsPath(classId, `/members/${memberId}`)}
          label="Match"
          body={({ seatId }) => ({ seatId: seatId || null })}
          onDone={() => setOpen(false)}
        >
          <Select
            data-autofocus
            label="Student in the LMS"
            value={memberId}
            onChange={({ target }) => setMemberId(target.value)}
            required
          >
            <option value="">Choose…</option>
            {members.map(({ id, name, seat }) => (
              <option key={id} value={id}>
                {name === seat.name ? name : `${name} (now in the seat “${seat.name}”)`} {detailsOf(seat)}
              </option>
            ))}
          </Select>
          <Select
            label="Their seat"
            name="seatId"
            hint="Work stays with its seat, and the new seat’s scores replace theirs in the LMS."
          >
            {unmatched.map((seat) => (
              <option key={seat.id} value={seat.id}>
                {seat.name} {detailsOf(seat)}
              </option>
            ))}
            <option value="">A new seat</option>
          </Select>
        </ApiForm>
      </Dialog>
    </Row>
  );
}
