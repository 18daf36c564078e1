import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { BankEntry, LabChoice } from '../../../classroom/bank/records.ts';
import { useHydrated } from '../../kit/use-hydrated.ts';
import styles from './bank.module.css';
import { QuestionWorkspace, type Task } from './question-workspace.tsx';

/**
 * The question editor takes the page over while it is open. `behind` is for a `<fieldset>` around the rest, which
 * stays mounted, so that its search and its place are there on return.
 */
export function useWorkspace(labs: LabChoice[], onSaved: (entries: BankEntry[]) => void) {
  const hydrated = useHydrated();
  const [open, setOpen] = useState<{ task: Task; after?(entry: BankEntry): void; from: Element | null; top: number }>();

  function close(entry?: BankEntry) {
    flushSync(() => {
      if (entry) {
        onSaved([entry]);
        open?.after?.(entry);
      }
      setOpen(undefined);
    });
    scrollTo(0, open?.top ?? 0);
    const from = open?.from?.getClientRects().length ? open.from : document.getElementById('main');
    (from as HTMLElement | null)?.focus({ preventScroll: true });
  }

  return {
    workspace: open && <QuestionWorkspace task={open.task} labs={labs} onDone={close} />,
    edit: (task: Task, after?: (entry: BankEntry) => void) =>
      setOpen({ task, after, from: document.activeElement, top: scrollY }),
    behind: { hidden: open !== undefined, disabled: !hydrated, className: styles.behind, role: 'none' },
  };
}
