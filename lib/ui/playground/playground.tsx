'use client';

import { Check, Link, Power } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Release } from '../../broker/events.ts';
import { sourceFilesSchema } from '../../sandbox/source.ts';
import { Button } from '../primitives/button.tsx';
import { openingFor } from './opening.ts';
import styles from './playground.module.css';
import { Session, type Surroundings } from './session.tsx';
import { playgroundUrl, type Shared } from './share.ts';

const RELEASES: Release[] = ['4.2', '3.13', '3.10'];
const SAVE_AFTER_MS = 400;
const DAMAGED =
  'This link is damaged or was cut short, so its code could not be opened. Here is the usual example instead.';

/** The code and the choice of broker live in the address, so a reload keeps them and each tab has its own. */
export function Playground(surroundings: Surroundings) {
  const [shared, setShared] = useState<Shared | null>(null);
  const [isEdited, setIsEdited] = useState(false);
  const [generation, setGeneration] = useState(0);
  const [notice, setNotice] = useState('');
  const [isCopied, setIsCopied] = useState(false);

  useEffect(() => {
    function open() {
      const opening = openingFor(location.hash.slice(1));
      setShared(opening.shared);
      setNotice(opening.isDamaged ? DAMAGED : '');
      setIsEdited(false);
      setGeneration((count) => count + 1);
    }
    // The skip link changes the fragment too.
    const follow = () => document.getElementById(location.hash.slice(1)) || open();
    open();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    if (!shared || !isEdited) return;
    const timer = setTimeout(() => {
      const problem = sourceFilesSchema.safeParse(shared.files).error?.issues[0]?.message;
      setNotice(problem ? `${problem} Until it is shorter, the link does not keep your changes.` : '');
      if (!problem) history.replaceState(history.state, '', playgroundUrl(shared.files, shared));
    }, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [shared, isEdited]);

  function change(changes: Partial<Shared>) {
    setShared((old) => old && { ...old, ...changes });
    setIsEdited(true);
    setIsCopied(false);
  }

  async function copyLink() {
    if (!shared) return;
    history.replaceState(history.state, '', playgroundUrl(shared.files, shared));
    try {
      await navigator.clipboard.writeText(location.href);
      setIsCopied(true);
    } catch {
      setNotice("The browser would not let this page copy. The link is this page's address: copy it from there.");
    }
  }

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <h1>Playground</h1>
        <p>A live broker, and no goals. Start a program, then break something.</p>
        <div className={styles.settings}>
          <select
            aria-label="Release"
            value={shared?.release}
            onChange={(event) => change({ release: RELEASES[event.target.selectedIndex] })}
          >
            {RELEASES.map((release) => (
              <option key={release} value={release}>
                RabbitMQ {release}
              </option>
            ))}
          </select>
          <select
            aria-label="Size"
            value={shared?.nodes}
            onChange={(event) => change({ nodes: event.target.value === '3' ? 3 : 1 })}
          >
            <option value={1}>One node</option>
            <option value={3}>Three nodes</option>
          </select>
          <Button size="small" onClick={() => setGeneration(generation + 1)}>
            <Power size={14} aria-hidden /> New broker
          </Button>
          <Button size="small" onClick={copyLink}>
            {isCopied ? <Check size={14} aria-hidden /> : <Link size={14} aria-hidden />}
            <span aria-live="polite">{isCopied ? 'Link copied' : 'Copy link'}</span>
          </Button>
        </div>
      </header>
      {notice && (
        <p role="alert" className={styles.notice}>
          {notice}
        </p>
      )}
      {shared ? (
        <Session
          key={`${generation} ${shared.nodes} ${shared.release}`}
          {...surroundings}
          shared={shared}
          onFiles={(files) => change({ files })}
        />
      ) : (
        <p role="status" className={styles.loading}>
          Starting the broker…
        </p>
      )}
    </div>
  );
}
