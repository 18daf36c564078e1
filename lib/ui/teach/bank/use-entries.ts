import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { BankEntry } from '../../../classroom/bank/records.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';

/** The bank as the server last sent it, with this tab's saves on top until it sends it again. */
export function useEntries(served: BankEntry[]) {
  const router = useRouter();
  const store = useProgressStore();
  const [local, setLocal] = useState({ over: served, entries: served });
  const entries = local.over === served ? local.entries : served;

  // Another tab may have changed things meanwhile. A refresh while offline or signed out would leave the page.
  useEffect(() => {
    const refresh = () =>
      store.call('progress').then(
        () => router.refresh(),
        () => {},
      );
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [router, store]);

  function put(saved: BankEntry[]) {
    const keyOf = ({ bank, question }: BankEntry) => `${bank?.id}/${question.id}`;
    const keys = new Set(saved.map(keyOf));
    setLocal({ over: served, entries: [...saved, ...entries.filter((entry) => !keys.has(keyOf(entry)))] });
    router.refresh();
  }
  return { entries, put };
}
