import { useEffect, useState } from 'react';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { playgroundUrl, type Shared } from '../workbench/playground-link.ts';
import { openingFor } from './opening.ts';

const SAVE_AFTER_MS = 400;
const DAMAGED =
  'This link is damaged or was cut short, so its code could not be opened. Here is the usual example instead.';

/** Returns why not, if the link would not open. The address then keeps the last one that does. */
function keepInAddress(shared: Shared): string {
  const problem = sourceFilesSchema.safeParse(shared.files).error?.issues[0]?.message;
  if (problem) return `${problem} Until it is shorter, the link does not keep your changes.`;
  history.replaceState(history.state, '', playgroundUrl(shared.files, shared));
  return '';
}

/** The code and the choice of broker live in the address, so a reload keeps them and each tab has its own. */
export function useShared() {
  const [shared, setShared] = useState<Shared | null>(null);
  const [isEdited, setIsEdited] = useState(false);
  const [linksOpened, setLinksOpened] = useState(0);
  const [notice, setNotice] = useState('');
  const [isCopied, setIsCopied] = useState(false);

  useEffect(() => {
    function open() {
      const opening = openingFor(location.hash.slice(1));
      setShared(opening.shared);
      setNotice(opening.isDamaged ? DAMAGED : '');
      setIsEdited(false);
      setLinksOpened((count) => count + 1);
    }
    function follow({ oldURL }: HashChangeEvent) {
      // The skip link changes the fragment too, and would take the code out of the address.
      if (document.getElementById(location.hash.slice(1))) history.replaceState(history.state, '', oldURL);
      else open();
    }
    open();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    if (!shared || !isEdited) return;
    const timer = setTimeout(() => setNotice(keepInAddress(shared)), SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [shared, isEdited]);

  function change(changes: Partial<Shared>) {
    setShared((old) => old && { ...old, ...changes });
    setIsEdited(true);
    setIsCopied(false);
  }

  async function copyLink() {
    if (!shared) return;
    const problem = keepInAddress(shared);
    if (problem) return setNotice(problem);
    try {
      await navigator.clipboard.writeText(location.href);
      setIsCopied(true);
    } catch {
      setNotice("The browser would not let this page copy. The link is this page's address: copy it from there.");
    }
  }

  return { shared, linksOpened, notice, isCopied, change, copyLink };
}
