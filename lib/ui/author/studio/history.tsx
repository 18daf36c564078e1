import { useState } from 'react';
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

export function History({ unit, onRestore }: { unit: UnitView; onRestore(id: string): void }) {
  const { send, error } = useApi();
  const [opened, setOpened] = useState<Opened>();
  const current = unit.files.find(({ name }) => name === opened?.name);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  async function open(id: string) {
    const version = await send<Opened>('GET', routeOf(unit, `versions/${id}`));
    if (version) setOpened({ ...version, id });
  }

  if (unit.versions.length === 0) {
    return <EmptyState title="No earlier versions">Each time you publish, what it replaces is kept here.</EmptyState>;
  }
  return (
    <Stack>
      <ul className={styles.versions}>
        {unit.versions.map(({ id, name, replacedAt, replacedBy }) => (
          <li key={id}>
            <button type="button" aria-pressed={id === opened?.id} onClick={() => open(id)}>
              <code>{name}</code> as it was until <Time at={replacedAt} zone={zone} />
              <Muted>Replaced by {replacedBy}</Muted>
            </button>
          </li>
        ))}
      </ul>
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
