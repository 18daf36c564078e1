'use client';

import type { Status } from '../../../content/audience.ts';
import { ApiButton } from '../../kit/api-form.tsx';
import type { ButtonLook } from '../../kit/button.tsx';
import { type Address, routeOf } from './address.ts';

/** The buttons that lead from each status, by the status that they lead to. */
const STEPS: Record<Status, Partial<Record<Status, string>>> = {
  published: { unpublished: 'Unpublish', archived: 'Archive' },
  unpublished: { published: 'Publish again', archived: 'Archive' },
  archived: { published: 'Restore and publish', unpublished: 'Restore unpublished' },
};

export const NOTHING_LOST = 'Progress, assigned work and grades all stay.';

interface Props extends Pick<ButtonLook, 'size'> {
  address: Address;
  status: Status;
  /** Asks before readers lose it. */
  asks?: boolean;
  onDone?(): void;
}

export function StatusButtons({ address, status, asks, ...button }: Props) {
  const text = `Only its authors will be able to read it, from now on. ${NOTHING_LOST}`;
  return Object.entries(STEPS[status]).map(([to, action]) => {
    const isAsked = asks && status === 'published';
    return (
      <ApiButton
        {...button}
        key={`${status} ${to}`}
        method="PATCH"
        path={routeOf(address, 'visibility')}
        body={{ status: to }}
        confirm={isAsked ? { title: `${action} this course?`, text, action, isDangerous: false } : undefined}
      >
        {action}
        {isAsked && '…'}
      </ApiButton>
    );
  });
}
