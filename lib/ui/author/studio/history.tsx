import { useState } from 'react';
import type { Version } from '../../../authoring/studio/versions.ts';
import { Button } from '../../kit/button.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { EmptyState, ErrorLine } from '../../kit/status.tsx';
import { Time } from '../../kit/time.tsx';
import { useApi } from '../../kit/use-api.ts';
import { routeOf } from './address.ts';
import { Diff } from './diff.tsx';
import styles from './studio.module.css';
import type { UnitView } from './unit-view.ts';

interface Opened {
  id: string;
  name: string;
  text: string;
}

export function VersionList({
  versions,
  opened,
  onOpen,
}: {
  versions: Version[];
  opened?: string;
  onOpen(id: string): void;
}) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (versions.length === 0) {
    return <EmptyState title="No earlier versions">Each time you publish, what it replaces is kept here.</EmptyState>;
  }
  return (
    <ul className={styles.versions}>
      {versions.map(({ id, name, replacedAt, replacedBy }) => (
        <li key={id}>
          <button type="button" aria-pressed={id === opened} onClick={() => onOpen(id)}>
            <code>{name}</code> as it was until <Time at={replacedAt} zone={zone} />
            <Muted>Replaced by {replacedBy}</Muted>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function History({ unit, onRestore }: { unit: UnitView; onRestore(id: string): void }) {
  const { send, error } = useApi();
  const [opened, setOpened] = useState<Opened>();
  const current = unit.files.find(({ name }) => name === opened?.name);

  async function open(id: string) {
    const version = await send<Opened>('GET', routeOf(unit, `versions/${id}`));
    if (version) setOpened({ ...version, id });
  }

  return (
    <Stack>
      <VersionList versions={unit.versions} opened={opened?.id} onOpen={open} />
      <ErrorLine error={error} />
      {opened && current && (
        <>
          <Row>
            <Button variant="primary" onClick={() => onRestore(opened.id)}>
              Restore as my draft
            </Button>
            <Muted>
              {current.revision > 0 && 'It replaces your present draft of this file. '}Students see it once you publish.
            </Muted>
          </Row>
          <Diff mine={{ [opened.name]: current.text }} theirs={{ [opened.name]: opened.text }} name="That version" />
        </>
      )}
    </Stack>
  );
}
