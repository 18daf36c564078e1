'use client';

import { Check, Link, Power } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/status.tsx';
import { RELEASES } from '../workbench/playground-link.ts';
import styles from './playground.module.css';
import { Session, type Surroundings } from './session.tsx';
import { useShared } from './use-shared.ts';

export function Playground(surroundings: Surroundings) {
  const { shared, linksOpened, notice, isCopied, change, copyLink } = useShared();
  const [brokersReplaced, setBrokersReplaced] = useState(0);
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
          <Button size="small" onClick={() => setBrokersReplaced(brokersReplaced + 1)}>
            <Power size={14} aria-hidden /> New broker
          </Button>
          <Button size="small" onClick={copyLink}>
            {isCopied ? <Check size={14} aria-hidden /> : <Link size={14} aria-hidden />}
            <span aria-live="polite">{isCopied ? 'Link copied' : 'Copy link'}</span>
          </Button>
        </div>
      </header>
      {notice && (
        <Note tone="warn" role="alert">
          {notice}
        </Note>
      )}
      {shared ? (
        <Session
          key={`${linksOpened} ${brokersReplaced} ${shared.nodes} ${shared.release}`}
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
