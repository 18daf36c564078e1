import type { Viewer } from '../../../classroom/records.ts';
import { Mark } from '../../kit/mark.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { AccountLink } from '../account/account-link.tsx';
import { SearchButton } from '../search/search-button.tsx';
import styles from './header.module.css';
import { type SiteLink, SiteLinks } from './site-links.tsx';
import { SkipLinks } from './skip-links.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

export function Header({ viewer, links }: { viewer: Viewer | null; links: SiteLink[] }) {
  return (
    <header className={styles.header}>
      <SkipLinks />
      <PageLink href="/" className={styles.brand}>
        <Mark />
        <span>Warren</span>
      </PageLink>
      <SiteLinks links={links} />
      <SearchButton />
      <ThemeSwitch />
      <AccountLink viewer={viewer} />
    </header>
  );
}
