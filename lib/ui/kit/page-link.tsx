'use client';

import Link, { useLinkStatus } from 'next/link';
import type { ComponentProps } from 'react';
import { createPortal } from 'react-dom';
import styles from './primitives.module.css';
// Every page has a link, so the guard hears of Back before the router does.
import './use-leave-guard.ts';

function LoadingBar() {
  return useLinkStatus().pending && createPortal(<div className={styles.loadingBar} />, document.body);
}

/** A link within the site. Every page is made on request, so nothing is fetched ahead, and a slow one shows a bar. */
export function PageLink({ children, ...props }: ComponentProps<typeof Link>) {
  return (
    <Link prefetch={false} {...props}>
      {children}
      <LoadingBar />
    </Link>
  );
}
