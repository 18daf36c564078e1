'use client';

import { usePathname } from 'next/navigation';
import styles from './link-tabs.module.css';
import { PageLink } from './page-link.tsx';

/** Links that look like tabs. The current one has the longest address that the page's own starts with. */
export function LinkTabs({ label, tabs }: { label: string; tabs: { href: string; label: string }[] }) {
  const path = `${usePathname()}/`;
  const [current] = tabs
    .filter(({ href }) => path.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length);
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <PageLink key={tab.href} href={tab.href} aria-current={tab === current ? 'page' : undefined}>
          {tab.label}
        </PageLink>
      ))}
    </nav>
  );
}
