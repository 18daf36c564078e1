'use client';

import { Children, type ReactNode, useId, useRef } from 'react';
import { choose, useChoice } from '../../kit/language-choice.ts';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import styles from './code.module.css';

/** `tabs` names the children, one a line. */
export function CodeTabs({ tabs, children }: { tabs: string; children: ReactNode }) {
  const panel = useId();
  const root = useRef<HTMLDivElement>(null);
  const names = tabs.split('\n');
  const shown = useChoice(names) ?? names[0] ?? '';
  return (
    <div ref={root} className={styles.tabs}>
      <Tabs
        label="Language"
        panel={panel}
        tabs={names.map((name) => ({ id: name, label: name }))}
        selected={shown}
        onSelect={(name) => choose(name, root.current)}
      />
      <div {...panelProps(panel, shown)}>{Children.toArray(children)[names.indexOf(shown)]}</div>
    </div>
  );
}
