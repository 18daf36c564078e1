'use client';

import { ArrowLeft, FolderOpen } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Definitions } from '../../../broker/definitions/entries.ts';
import { writeDefinitions } from '../../../broker/definitions/write.ts';
import { RELEASE_NAMES } from '../../../broker/release-names.ts';
import type { Export } from '../../../topology/open-export.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { saveFile } from '../../kit/save-file.ts';
import { mayLeave, useLeaveGuard } from '../../kit/use-leave-guard.ts';
import { PLAYGROUND_PATH } from '../../workbench/playground-link.ts';
import page from '../playground.module.css';
import { HostView, type Surroundings } from './host-view.tsx';
import { OpenFile } from './open-file.tsx';
import styles from './topology.module.css';

function Header({ about, children }: { about: string; children?: React.ReactNode }) {
  return (
    <header className={page.header}>
      <PageLink href={PLAYGROUND_PATH} className={styles.back}>
        <ArrowLeft size={15} aria-hidden /> Playground
      </PageLink>
      <h1>What can this lose?</h1>
      <p className={styles.about}>{about}</p>
      <div className={page.settings}>{children}</div>
    </header>
  );
}

function OpenedFile({
  name,
  file,
  onClose,
  ...surroundings
}: Surroundings & { name: string; file: Export; onClose(): void }) {
  const [index, setIndex] = useState(0);
  const [release, setRelease] = useState(file.release);
  /** For each virtual host, every version after the file's own. */
  const [changes, setChanges] = useState<Definitions[][]>(() => file.hosts.map(() => []));
  const [exported, setExported] = useState<Definitions[]>([]);
  const host = file.hosts[index];
  const unread = useMemo(() => [...(host?.leftOut ?? []), ...file.leftOut], [host, file]);
  useLeaveGuard(changes.some((versions) => versions.slice(-1).some((last) => !exported.includes(last))));
  if (!host) return null;
  const versions = changes[index] ?? [];
  const definitions = versions.at(-1) ?? host.definitions;

  function save() {
    const text = `${writeDefinitions(definitions, file.version)}\n`;
    saveFile(
      `definitions-${definitions.vhost.replace(/[^\w-]+/g, '') || 'default'}.json`,
      new Blob([text], { type: 'application/json' }),
    );
    setExported([...exported, definitions]);
  }

  return (
    <>
      <Header about={file.version ? `${name}, from RabbitMQ ${file.version}` : name}>
        <select aria-label="Virtual host" value={index} onChange={({ target }) => setIndex(target.selectedIndex)}>
          {file.hosts.map(({ definitions: { vhost, queues } }, at) => (
            <option key={vhost} value={at}>
              {vhost} ({counted(queues.length, 'queue')})
            </option>
          ))}
        </select>
        <select
          aria-label="Release"
          value={release}
          onChange={({ target }) => setRelease(RELEASE_NAMES[target.selectedIndex] ?? release)}
        >
          {RELEASE_NAMES.map((one) => (
            <option key={one} value={one}>
              RabbitMQ {one}
            </option>
          ))}
        </select>
        <Button size="small" onClick={() => mayLeave() && onClose()}>
          <FolderOpen size={14} aria-hidden /> Open another file
        </Button>
      </Header>
      <HostView
        key={index}
        {...surroundings}
        {...{ definitions, release, unread }}
        onChange={(changed) => setChanges(changes.with(index, [...versions, changed]))}
        onUndo={versions.length > 0 ? () => setChanges(changes.with(index, versions.slice(0, -1))) : undefined}
        onExport={save}
      />
    </>
  );
}

/** It holds the file only in memory: never in the address, in storage or in a request. */
export function TopologyPage(surroundings: Surroundings) {
  const [opened, setOpened] = useState<{ name: string; file: Export }>();
  return (
    <div className={`${page.page} ${styles.page}`}>
      {opened ? (
        <OpenedFile {...surroundings} {...opened} onClose={() => setOpened(undefined)} />
      ) : (
        <>
          <Header about="Test your own exchanges, queues and policies." />
          <OpenFile onOpen={(name, file) => setOpened({ name, file })} />
        </>
      )}
    </div>
  );
}
