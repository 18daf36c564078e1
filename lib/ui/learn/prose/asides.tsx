import { ChevronRight, Info, Lightbulb, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './asides.module.css';
import prose from './prose.module.css';

const CALLOUTS = {
  note: { Icon: Info, name: 'Note' },
  tip: { Icon: Lightbulb, name: 'Tip' },
  warning: { Icon: TriangleAlert, name: 'Warning' },
  danger: { Icon: OctagonAlert, name: 'Danger' },
};

export function Callout(props: { type?: keyof typeof CALLOUTS; title?: string; children?: ReactNode }) {
  const { type = 'note', title, children } = props;
  const { Icon, name } = CALLOUTS[type];
  return (
    <div role="note" aria-label={name} className={styles.callout} data-type={type}>
      <p className={styles.title}>
        <Icon size={18} />
        <span>
          <InlineText text={title ?? name} />
        </span>
      </p>
      <div className={prose.flow}>{children}</div>
    </div>
  );
}

export function Details({ summary, children }: { summary: string; children?: ReactNode }) {
  return (
    <details className={styles.details}>
      <summary className={styles.title}>
        <ChevronRight size={18} />
        <span>
          <InlineText text={summary} />
        </span>
      </summary>
      <div className={prose.flow}>{children}</div>
    </details>
  );
}
