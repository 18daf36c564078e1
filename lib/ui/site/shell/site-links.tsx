'use client';

import { ChevronDown } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useState } from 'react';
import { Dialog } from '../../kit/dialog.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import styles from './header.module.css';

export interface SiteLink {
  href: string;
  label: string;
}

const FIT_A_PHONE = 2;

/** The first part of an address that belongs under another's link. */
const BELONGS_UNDER: Record<string, string> = { teach: 'classes', assignments: 'classes', administration: 'classes' };

/** The playground keeps its work in the fragment, which a link to the bare path would take out of the address. */
function stayIfThere(href: string) {
  return (event: { preventDefault(): void }) => {
    if (href === '/playground' && location.pathname === href) event.preventDefault();
  };
}

function areaOf(href: string): string {
  const first = /[\w-]+/.exec(href)?.[0] ?? '';
  return BELONGS_UNDER[first] ?? first;
}

/** Where the header is too narrow for all of them, those past the first few are under "More". */
export function SiteLinks({ links }: { links: SiteLink[] }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const area = areaOf(usePathname());
  const current = links.find(({ href }) => areaOf(href) === area);
  const rest = links.slice(FIT_A_PHONE);
  return (
    <>
      <nav aria-label="Site" className={styles.links} data-many={rest.length > 1 || undefined}>
        {links.map((link) => (
          <PageLink
            key={link.href}
            href={link.href}
            onNavigate={stayIfThere(link.href)}
            className={rest.includes(link) ? styles.spare : undefined}
            aria-current={link === current || undefined}
          >
            {link.label}
          </PageLink>
        ))}
        {rest.length > 0 && (
          <button
            type="button"
            className={styles.more}
            aria-haspopup="dialog"
            data-current={rest.some((link) => link === current) || undefined}
            onClick={() => setOpen(true)}
          >
            More <ChevronDown size={14} />
          </button>
        )}
      </nav>
      <Dialog open={open} onClose={close} title="Go to" shape="drawer">
        {links.map(({ href, label }) => (
          <PageLink
            key={href}
            href={href}
            onNavigate={stayIfThere(href)}
            className={styles.listed}
            aria-current={href === current?.href || undefined}
            onClick={close}
          >
            {label}
          </PageLink>
        ))}
      </Dialog>
    </>
  );
}
