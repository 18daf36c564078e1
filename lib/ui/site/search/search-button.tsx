'use client';

import { Search } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from './search.module.css';
import { SearchPanel } from './search-panel.tsx';

export function SearchButton() {
  const [open, setOpen] = useState(false);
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
      <Dialog open={open} onClose={() => setOpen(false)} title="Search" shape="palette">
        <SearchPanel onClose={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
