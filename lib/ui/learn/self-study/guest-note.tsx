'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';
import { useProgress, useProgressStore } from '../../saving/progress-provider.tsx';

/** Tells a guest where their work is kept. An account sees nothing. */
export function GuestNote({ children }: { children: ReactNode }) {
  const [{ viewer }, { isFull }, next] = [useProgressStore(), useProgress(), usePathname()];
  if (viewer) return null;
  return (
    <Note tone={isFull ? 'warn' : 'info'}>
      {isFull ? 'This browser’s storage is full, so your work here is not being saved.' : children}{' '}
      <PageLink href={{ pathname: '/sign-up', query: { next } }}>Create an account</PageLink> to keep your work on every
      device.
    </Note>
  );
}
