'use client';

import { useState } from 'react';
import type { LmsReport } from '../../../classroom/lti/report.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Checkbox, Select } from '../../kit/field.tsx';
import { Muted, Row } from '../../kit/page.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { PagedTable } from '../roster/paged.tsx';
import { lmsPath } from './paths.ts';

type Props = Pick<LmsReport, 'members' | 'unmatched'> & { classId: string };

const detailsOf = ({ email, externalId }: LmsReport['unmatched'][number]) =>
  [email, externalId].filter(Boolean).join(', ');

function SeatOptions({ seats }: { seats: LmsReport['unmatched'] }) {
  return seats.map((seat) => (
    <option key={seat.id} value={seat.id}>
      {seat.name} {detailsOf(seat)}
    </option>
  ));
}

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

export function SecondSeats({ classId, members, unmatched, canMerge }: Props & { canMerge: boolean }) {
  const newcomers = { method: 'POST', path: lmsPath(classId, '/newcomers'), size: 'small' } as const;
  return (
    <>
      <PagedTable
        label="Students who may have two seats"
        titles={['In the LMS', 'Their earlier seat', 'Or']}
        items={members}
        first={20}
      >
        {({ id, name, seat }) => (
          <tr key={id}>
            <th scope="row">
              {name} <Muted>{detailsOf(seat)}</Muted>
            </th>
            <td>
              {canMerge ? (
                <ApiForm method="POST" path={lmsPath(classId, `/members/${id}/merge`)} label="Merge" inline>
                  <Select label={`Earlier seat of ${name}`} hideLabel name="seatId" required>
                    <option value="">Choose…</option>
                    <SeatOptions seats={unmatched} />
                  </Select>
                </ApiForm>
              ) : (
                <Muted>An instructor can merge two seats.</Muted>
              )}
            </td>
            <td>
              <ApiButton {...newcomers} body={{ members: [id] }}>
                They are new <span className="visually-hidden">({name})</span>
              </ApiButton>
            </td>
          </tr>
        )}
      </PagedTable>
      {members.length > 1 && (
        <Row>
          <ApiButton {...newcomers} body={{ members: members.map(({ id }) => id) }}>
            All {members.length} are new
          </ApiButton>
        </Row>
      )}
    </>
  );
}

export function CorrectMatch({ classId, members, unmatched, canMerge }: Props & { canMerge: boolean }) {
  const [isMerging, setMerging] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [memberId, setMemberId] = useState('');
  return (
    <Row>
      <Button size="small" disabled={!useHydrated()} onClick={() => setOpen(true)}>
        Correct a match
      </Button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Correct a match">
        <ApiForm
          method={isMerging ? 'POST' : 'PUT'}
          path={lmsPath(classId, `/members/${memberId}${isMerging ? '/merge' : ''}`)}
          label={isMerging ? 'Merge' : 'Match'}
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
          <Select label="Their seat" name="seatId" hint="This seat’s scores replace theirs in the LMS.">
            <SeatOptions seats={unmatched} />
            {!isMerging && <option value="">A new seat</option>}
          </Select>
          {canMerge && unmatched.length > 0 && (
            <Checkbox
              label="The work in their present seat is theirs too, so move it"
              checked={isMerging}
              onChange={({ target }) => setMerging(target.checked)}
            />
          )}
        </ApiForm>
      </Dialog>
    </Row>
  );
}
