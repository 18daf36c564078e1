'use client';

import { Search } from 'lucide-react';
import { type ComponentType, useEffect, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from './search.module.css';

type Panel = ComponentType<{ onClose(): void }>;

const NotLoaded = () => (
  <p role="alert" className={styles.status}>
    Search could not be loaded. Check your connection, and load the page again.
  </p>
);

/** The panel is fetched at the first key or move of the pointer, so that it is there before anyone can open it. */
function usePanel(isWanted: boolean): Panel | undefined {
  const [panel, setPanel] = useState<Panel>();
  useEffect(() => {
    const load = () =>
      import('./search-panel.tsx').then(
        ({ SearchPanel }) => setPanel(() => SearchPanel),
        () => setPanel(() => NotLoaded),
      );
    if (isWanted) return void load();
    const waiting = new AbortController();
    for (const event of ['keydown', 'pointermove'])
      addEventListener(event, load, { once: true, signal: waiting.signal });
    return () => waiting.abort();
  }, [isWanted]);
  return panel;
}

export function SearchButton() {
  const [open, setOpen] = useState(false);
  const Panel = usePanel(open);
  const onApple = useHydrated() && /Mac|iPhone|iPad/.test(navigator.platform);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const wanted = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && event.key === 'k';
      if (!wanted || event.defaultPrevented) return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return (
    <>
      <Button
        className={styles.opener}
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search size={17} />
        <span>Search</span>
        <kbd aria-hidden>{onApple ? '⌘ K' : 'Ctrl K'}</kbd>
      </Button>
      <Dialog open={open && Panel !== undefined} onClose={() => setOpen(false)} title="Search" shape="palette">
        {Panel && <Panel onClose={() => setOpen(false)} />}
      </Dialog>
    </>
  );
}
