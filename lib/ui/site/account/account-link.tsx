'use client';

import { UserRound } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { Viewer } from '../../../classroom/records.ts';
import { buttonClass } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './account.module.css';

export function AccountLink({ viewer }: { viewer: Viewer | null }) {
  const path = usePathname();
  if (viewer) {
    return (
      <PageLink
        href="/account"
        aria-label={`Account: ${viewer.name}`}
        className={buttonClass({ variant: 'ghost', className: styles.viewer })}
      >
        <UserRound size={18} />
        <span>{viewer.name}</span>
      </PageLink>
    );
  }
  const back = path.startsWith('/sign-') || path === '/' ? '' : `?next=${encodeURIComponent(path)}`;
  return (
    <>
      <PageLink href={`/sign-in${back}`} className={buttonClass({ variant: 'ghost', className: styles.signIn })}>
        Sign in
      </PageLink>
      <PageLink href={`/sign-up${back}`} className={buttonClass({ className: styles.signUp })}>
        Sign up
      </PageLink>
    </>
  );
}
