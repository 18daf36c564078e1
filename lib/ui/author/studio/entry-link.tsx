import type { Entry } from '../../../authoring/studio/overview.ts';
import { PageLink } from '../../kit/page-link.tsx';
import { Badge } from '../../kit/status.tsx';
import { studioHref } from './address.ts';
import styles from './studio.module.css';

export function EntryLink({ course, entry: { folder, title, state, status } }: { course: string; entry: Entry }) {
  return (
    <span className={styles.entry}>
      <PageLink href={studioHref({ course, folder })}>{title}</PageLink>
      {status === 'unpublished' && <Badge>Unpublished</Badge>}
      {state !== 'published' && <Badge tone="warn">{state === 'changed' ? 'Draft' : 'Not published'}</Badge>}
    </span>
  );
}
