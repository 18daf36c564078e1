import type { Viewer } from '../../classroom/records.ts';
import { AccountLink } from '../account/account-link.tsx';
import { PageLink } from '../primitives/page-link.tsx';
import { SearchButton } from '../search/search-button.tsx';
import styles from './header.module.css';
import { Mark } from './mark.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

export function Header({ viewer, links }: { viewer: Viewer | null; links: { href: string; label: string }[] }) {
  return (
    <header className={styles.header}>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      <PageLink href="/" className={styles.brand}>
        <Mark />
        <span>Warren</span>
      </PageLink>
      <nav aria-label="Site" className={styles.links}>
        {links.map(({ href, label }) => (
          <PageLink key={href} href={href}>
            {label}
          </PageLink>
        ))}
      </nav>
      <SearchButton />
      <ThemeSwitch />
      <AccountLink viewer={viewer} />
    </header>
  );
}
