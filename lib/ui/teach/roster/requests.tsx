'use client';

import { useState } from 'react';
import type { JoinRequestView } from '../../../classroom/enrolment/joining.ts';
import type { SeatView } from '../../../classroom/enrolment/seats.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import { Button } from '../../kit/button.tsx';
import { Checkbox, Select } from '../../kit/field.tsx';
import { Card, Muted, Row, Section } from '../../kit/page.tsx';
import { Badge, ErrorLine } from '../../kit/status.tsx';
import { useApi } from '../../kit/use-api.ts';
import { PagedTable } from './paged.tsx';
import styles from './roster.module.css';

const NEW_SEAT = 'new';

interface Decision {
  isTicked: boolean;
  /** A seat's id, `NEW_SEAT`, or nothing yet. */
  seat: string;
}

const seatLabel = ({ name, externalId, login, email }: SeatView) =>
  [name, externalId ?? login ?? email].filter(Boolean).join(' · ');

function SeatChoice({
  label,
  value,
  free,
  onChange,
}: {
  label: string;
  value: string;
  free: SeatView[];
  onChange(seat: string): void;
}) {
  // Every free seat in every row would be the square of the class's size.
  const [isUsed, setUsed] = useState(false);
  return (
    <Select
      label={label}
      hideLabel
      className={styles.seatChoice}
      value={value}
      onFocus={() => setUsed(true)}
      onPointerDown={() => setUsed(true)}
      onChange={({ target }) => onChange(target.value)}
    >
      <option value="">Choose a seat</option>
      <option value={NEW_SEAT}>Add to the roster</option>
      {free
        .filter(({ id }) => isUsed || id === value)
        .map((seat) => (
          <option key={seat.id} value={seat.id}>
            {seatLabel(seat)}
          </option>
        ))}
    </Select>
  );
}

interface RequestRowProps {
  request: JoinRequestView;
  decision: Decision;
  free: SeatView[];
  onChange(change: Partial<Decision>): void;
}

function RequestRow({ request, decision, free, onChange }: RequestRowProps) {
  return (
    <tr>
      <th scope="row">
        <Checkbox
          label={request.name}
          hint={request.login}
          checked={decision.isTicked}
          onChange={({ target }) => onChange({ isTicked: target.checked })}
        />
      </th>
      <td>{request.knownAs || <Muted>Nothing</Muted>}</td>
      <td>
        <SeatChoice
          label={`Seat for ${request.name}`}
          value={decision.seat}
          free={free}
          onChange={(seat) => onChange({ seat, isTicked: seat !== '' })}
        />
      </td>
      <td>
        <Badge tone={request.isClear ? 'good' : 'warn'}>{request.reason}</Badge>
      </td>
    </tr>
  );
}

interface RequestsProps {
  classId: string;
  requests: JoinRequestView[];
  seats: SeatView[];
}

export function Requests({ classId, requests, seats }: RequestsProps) {
  const api = useApi();
  const [edits, setEdits] = useState<Record<string, Decision>>({});
  const free = seats.filter(({ account, isRemoved }) => !account && !isRemoved);
  const decisionOn = ({ userId, seatId, isClear }: JoinRequestView): Decision =>
    edits[userId] ?? { isTicked: isClear, seat: seatId ?? (free.length === 0 ? NEW_SEAT : '') };
  const decide = (chosen: JoinRequestView[], change: Partial<Decision>) =>
    setEdits({
      ...edits,
      ...Object.fromEntries(chosen.map((each) => [each.userId, { ...decisionOn(each), ...change }])),
    });
  const ticked = requests.filter((request) => decisionOn(request).isTicked);
  const approve = ticked
    .map((request) => ({ userId: request.userId, seat: decisionOn(request).seat }))
    .filter(({ seat }) => seat)
    .map(({ userId, seat }) => ({ userId, seatId: seat === NEW_SEAT ? null : seat }));

  const path = `classes/${classId}/requests`;
  const sendApprovals = async () => (await api.send('POST', path, { approve })) && setEdits({});

  const actions = (
    <>
      <ApiButton
        method="POST"
        path={path}
        body={{ decline: ticked.map(({ userId }) => userId) }}
        confirm={{ title: `Decline the ${ticked.length} ticked?`, text: 'They can ask again.', action: 'Decline' }}
        onDone={() => setEdits({})}
        disabled={ticked.length === 0}
      >
        Decline {ticked.length}
      </ApiButton>
      <Button
        variant="primary"
        {...api.button}
        disabled={api.button.disabled || approve.length === 0}
        onClick={sendApprovals}
      >
        Approve {approve.length}
      </Button>
    </>
  );
  return (
    <Card>
      <Section
        title={`${requests.length} waiting to join`}
        lead="Names and ids here are the students' own word. Clear matches are ticked, and those that need a look come first."
        actions={actions}
      >
        <ErrorLine error={api.error} />
        <Row>
          <Checkbox
            label="Tick all"
            checked={ticked.length === requests.length}
            onChange={({ target }) => decide(requests, { isTicked: target.checked })}
          />
        </Row>
        <PagedTable
          label="Requests to join"
          titles={['Account', 'Gave', 'Seat', 'Why']}
          items={requests.toSorted((a, b) => Number(a.isClear) - Number(b.isClear))}
          first={150}
          className={styles.oneLine}
        >
          {(request) => (
            <RequestRow
              key={request.userId}
              request={request}
              decision={decisionOn(request)}
              free={free}
              onChange={(change) => decide([request], change)}
            />
          )}
        </PagedTable>
      </Section>
    </Card>
  );
}
