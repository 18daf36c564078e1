// The frame of the pages for classes, staff and authors.
import { ArrowLeft } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './page.module.css';
import { PageLink } from './page-link.tsx';

/** The page's `<main>`. Pages under /teach/[class] get theirs from the layout. */
export function Page({ narrow, children }: { narrow?: boolean; children: ReactNode }) {
  return (
    <main id="main" tabIndex={-1} className={styles.page} data-narrow={narrow || undefined}>
      {children}
    </main>
  );
}

interface HeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Buttons, shown beside the title. */
  actions?: ReactNode;
}

export function PageHeading({ title, lead, actions, back }: HeadingProps & { back?: { href: string; label: string } }) {
  return (
    <div className={styles.heading}>
      <div>
        {back && (
          <PageLink href={back.href} className={styles.back}>
            <ArrowLeft size={15} /> {back.label}
          </PageLink>
        )}
        <h1>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

export function Section({ title, lead, actions, children }: HeadingProps & { children?: ReactNode }) {
  return (
    <section className={styles.section}>
      <div className={styles.heading}>
        <div>
          <h2>{title}</h2>
          {lead && <p className={styles.lead}>{lead}</p>}
        </div>
        {actions && <Row>{actions}</Row>}
      </div>
      {children}
    </section>
  );
}

const box =
  (name: 'card' | 'stack' | 'narrow' | 'row' | 'fieldRow' | 'saveBar' | 'columns') =>
  ({ className = '', ...props }: ComponentProps<'div'>) => (
    <div className={`${styles[name]} ${className}`} {...props} />
  );

export const Card = box('card');
export const Stack = box('stack');
/** A stack as wide as a narrow page, for a page that gets its frame from a layout. */
export const Narrow = box('narrow');
/** Side by side, wrapping. */
export const Row = box('row');
/** Fields that share the width, with their button at the end. */
export const FieldRow = box('fieldRow');
/** A row that stays in view under a long form. */
export const SaveBar = box('saveBar');
/** Equal columns, which stack on a phone. */
export const Columns = box('columns');

export function Muted(props: ComponentProps<'span'>) {
  return <span className={styles.muted} {...props} />;
}
