import { useRouter } from 'next/navigation';
import { useState } from 'react';
import type { DraftProblem } from '../../../authoring/studio/review.ts';
import { Button } from '../../kit/button.tsx';
import { Select } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { ErrorLine, Note } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { routeOf } from './address.ts';
import { Changes } from './diff.tsx';
import { Comparison } from './notices.tsx';
import { ProblemList } from './problem-list.tsx';
import type { UnitView } from './unit-view.ts';

interface Props {
  unit: UnitView;
  onPublished(): void;
  onRebase(): void;
}

export function PublishForm({ unit, onPublished, onRebase }: Props) {
  const router = useRouter();
  const { send, error, clearError, busy, button } = useApi();
  const [problems, setProblems] = useState<DraftProblem[]>([]);

  async function publish({ module }: Record<string, string>) {
    const body = { module: module ? Number(module) : undefined };
    const reply = await send<{ problems: DraftProblem[] }>('POST', routeOf(unit, 'publish'), body);
    setProblems(reply?.problems ?? []);
    if (reply?.problems.length === 0) onPublished();
    // The page then has what a colleague published, if that is why this was refused.
    if (!reply) router.refresh();
  }

  const overtaken = unit.files.filter(({ base, published }) => base !== published.hash).map(({ name }) => name);
  if (overtaken.length > 0) {
    return (
      <Stack>
        <Note tone="warn" role="alert">
          Someone else changed {overtaken.join(' and ')} after you began, so nothing was published. Compare the two
          below.
        </Note>
        <Comparison
          unit={unit}
          onRebase={() => {
            clearError();
            onRebase();
          }}
        />
      </Stack>
    );
  }

  return (
    <form onSubmit={withFields(publish)}>
      <Stack>
        {unit.modules && unit.modules.length > 0 && (
          <Select label="Add it to the end of" name="module" defaultValue={unit.modules.length - 1}>
            {unit.modules.map((title, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a module has no identity but its place
              <option key={index} value={index}>
                {title}
              </option>
            ))}
          </Select>
        )}
        <Row>
          <Button type="submit" variant="primary" {...button}>
            {busy ? 'Checking…' : 'Check and publish'}
          </Button>
          <Muted>Work that is already assigned keeps the version that it was set with.</Muted>
        </Row>
        <ErrorLine error={error} />
        {problems.length > 0 && (
          <Note tone="bad" role="alert">
            Nothing was published. Mend this first:
            <ProblemList problems={problems} />
          </Note>
        )}
        {!unit.isNew && <Changes unit={unit} />}
      </Stack>
    </form>
  );
}
