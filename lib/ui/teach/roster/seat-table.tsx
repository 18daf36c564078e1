'use client';

import { useState } from 'react';
import { searchFor } from '../../../classroom/classes/search.ts';
import type { SeatView } from '../../../classroom/enrolment/seats.ts';
import { FIELD_LABELS } from '../../../classroom/rosters/describe.ts';
import { Field, Select } from '../../kit/field.tsx';
import { Muted } from '../../kit/page.tsx';
import { Badge, EmptyState } from '../../kit/status.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { ExtraTimeBadge } from './extra-time-badge.tsx';
import { PagedTable } from './paged.tsx';
import styles from './roster.module.css';

const DETAILS = ['externalId', 'login', 'email', 'section'] as const;

const STANDINGS: Record<string, (seat: SeatView) => boolean> = {
  'On the roster': ({ isRemoved }) => !isRemoved,
  Joined: ({ isRemoved, account }) => !isRemoved && account !== null,
  'Not joined': ({ isRemoved, account }) => !isRemoved && account === null,
  'With extra time': ({ isRemoved, extraTime }) => !isRemoved && extraTime > 1,
  Removed: ({ isRemoved }) => isRemoved,
};

export function SeatTable({ seats, onOpen }: { seats: SeatView[]; onOpen(id: string): void }) {
  const disabled = !useHydrated();
  const [filter, setFilter] = useState({ text: '', section: '', standing: 'On the roster' });
  const bind = (name: keyof typeof filter) => ({
    hideLabel: true,
    disabled,
    value: filter[name],
    onChange: ({ target }: { target: { value: string } }) => setFilter({ ...filter, [name]: target.value }),
  });
  const details = DETAILS.filter((field) => seats.some((seat) => seat[field]));
  const sections = [...new Set(seats.flatMap(({ section }) => section ?? []))].sort();
  const isFound = searchFor(filter.text);
  const shown = seats.filter((seat) => {
    const names = [seat.name, seat.externalId, seat.login, seat.email, seat.account?.login];
    const isInSection = !filter.section || seat.section === filter.section;
    return STANDINGS[filter.standing]?.(seat) && isInSection && isFound(names);
  });
  return (
    <>
      <div className={styles.filters}>
        <Field label="Find a student" type="search" placeholder="Find a student" {...bind('text')} />
        <Select label="Show" {...bind('standing')}>
          {Object.entries(STANDINGS).map(([name, has]) => (
            <option key={name} value={name}>
              {name} ({seats.filter(has).length})
            </option>
          ))}
        </Select>
        {sections.length > 0 && (
          <Select label="Section" {...bind('section')}>
            <option value="">All sections</option>
            {sections.map((section) => (
              <option key={section}>{section}</option>
            ))}
          </Select>
        )}
      </div>
      {shown.length === 0 ? (
        <EmptyState title="Nobody matches" />
      ) : (
        <PagedTable
          label="Students"
          titles={['Name', ...details.map((field) => FIELD_LABELS[field]), 'Account']}
          items={shown}
          first={300}
          className={styles.oneLine}
        >
          {(seat) => (
            <tr key={seat.id}>
              <th scope="row">
                <button type="button" className={styles.name} disabled={disabled} onClick={() => onOpen(seat.id)}>
                  {seat.name}
                </button>{' '}
                <ExtraTimeBadge factor={seat.extraTime} />
              </th>
              {details.map((field) => (
                <td key={field}>{seat[field]}</td>
              ))}
              <td>{seat.account ? <Badge tone="good">{seat.account.login}</Badge> : <Muted>Not joined</Muted>}</td>
            </tr>
          )}
        </PagedTable>
      )}
    </>
  );
}
