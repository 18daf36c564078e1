import type { KeyboardEvent, ReactNode } from 'react';
import styles from './tabs.module.css';

export interface Tab<Id extends string> {
  id: Id;
  label: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  /** The id of the one panel, which shows the selected tab. */
  panel: string;
  tabs: Tab<Id>[];
  selected: Id;
  onSelect(id: Id): void;
}

const tabId = (panel: string, id: string) => `${panel}-${encodeURIComponent(id)}`;

export const panelProps = (panel: string, selected: string) =>
  ({ id: panel, role: 'tabpanel', 'aria-labelledby': tabId(panel, selected) }) as const;

export function Tabs<Id extends string>({ label, panel, tabs, selected, onSelect }: TabsProps<Id>) {
  function move(event: KeyboardEvent) {
    const index = tabs.findIndex((tab) => tab.id === selected);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(tabId(panel, tab.id))?.focus();
  }

  return (
    <div role="tablist" aria-label={label} className={styles.tabs} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          id={tabId(panel, tab.id)}
          type="button"
          role="tab"
          aria-selected={tab.id === selected}
          aria-controls={panel}
          tabIndex={tab.id === selected ? 0 : -1}
          onClick={() => onSelect(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
