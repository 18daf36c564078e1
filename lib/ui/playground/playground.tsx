'use client';

import { Check, ExternalLink, FolderOpen, Hammer, Link, Power } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { RELEASE_NAMES } from '../../broker/release-names.ts';
import { movedTo } from '../../grader/live/experiment.ts';
import { Button, buttonClass } from '../kit/button.tsx';
import { PageLink } from '../kit/page-link.tsx';
import { Note } from '../kit/status.tsx';
import { useLeaveGuard } from '../kit/use-leave-guard.ts';
import { PLAYGROUND_PATH } from '../workbench/playground-link.ts';
import { type Change, ChangeDialog } from './change-dialog.tsx';
import styles from './playground.module.css';
import { Session, type Surroundings } from './session.tsx';
import { WorkStore } from './work-store.ts';

interface PlaygroundProps extends Surroundings {
  viewerId: string | null;
  /** For an author: the page that makes a lab of the experiment after its `#`. */
  newLabHref?: string;
}

export function Playground({ viewerId, newLabHref, ...surroundings }: PlaygroundProps) {
  const [store] = useState(() => new WorkStore(viewerId));
  const state = useSyncExternalStore(store.subscribe, store.current, store.current);
  const { work, generation, isOffered, notice, isCopied } = state;
  const [asked, setAsked] = useState<Change | null>(null);
  useEffect(store.attach, []);
  useLeaveGuard(state.isAtRisk);

  /** Asks first, unless that would lose nothing. An experiment that is only on offer stays so. */
  function changeTo(change: Change) {
    if (!work) return;
    const { length } = work.experiment.actions;
    const experiment = movedTo(work.experiment, change);
    if (length === 0 || (isOffered && experiment.actions.length === length))
      store.replaceBroker({ experiment }, isOffered);
    else setAsked(change);
  }

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <h1>Playground</h1>
        <p>A live broker, and no goals. Start a program, then break something.</p>
        <div className={styles.settings}>
          <select
            aria-label="Release"
            value={work?.experiment.release}
            onChange={(event) => changeTo({ release: RELEASE_NAMES[event.target.selectedIndex] })}
          >
            {RELEASE_NAMES.map((release) => (
              <option key={release} value={release}>
                RabbitMQ {release}
              </option>
            ))}
          </select>
          <select
            aria-label="Size"
            value={work?.experiment.nodes}
            onChange={(event) => changeTo({ nodes: event.target.value === '3' ? 3 : 1 })}
          >
            <option value={1}>One node</option>
            <option value={3}>Three nodes</option>
          </select>
          <Button size="small" onClick={() => setAsked({})}>
            <Power size={14} aria-hidden /> New broker
          </Button>
          <PageLink href={`${PLAYGROUND_PATH}/topology`} className={buttonClass({ size: 'small' })}>
            <FolderOpen size={14} aria-hidden /> Open definitions
          </PageLink>
          {newLabHref && (
            <Button size="small" title="Opens the lab builder in a new tab" onClick={() => store.handTo(newLabHref)}>
              <Hammer size={14} aria-hidden /> Make a lab
              <ExternalLink size={13} role="img" aria-label="in a new tab" />
            </Button>
          )}
          <Button size="small" onClick={store.copyLink}>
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
      {work ? (
        <>
          <Session {...surroundings} work={work} generation={generation} isOffered={isOffered} store={store} />
          <ChangeDialog
            change={asked}
            experiment={work.experiment}
            onClose={() => setAsked(null)}
            onChoose={(chosen) => {
              setAsked(null);
              store.replaceBroker(chosen);
            }}
          />
        </>
      ) : (
        <p role="status" className={styles.loading}>
          Starting the broker…
        </p>
      )}
    </div>
  );
}
