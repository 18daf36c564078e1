import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import type { BankEntry } from '../../../classroom/bank/records.ts';
import { isSiteUp } from '../../kit/is-site-up.ts';

/** The bank as the server last sent it, with this tab's saves on top until it sends it again. */
export function useEntries(served: BankEntry[]) {
  const router = useRouter();
  const [local, setLocal] = useState({ over: served, entries: served });
  const entries = local.over === served ? local.entries : served;

  // Another tab may have changed things meanwhile.
  useEffect(() => {
    const refresh = async () => (await isSiteUp()) && router.refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [router]);

  function put(saved: BankEntry[]) {
    const ids = new Set(saved.map(({ question }) => question.id));
    setLocal({ over: served, entries: [...saved, ...entries.filter(({ question }) => !ids.has(question.id))] });
    router.refresh();
  }
  return { entries, put };
}
