import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field } from '../../kit/field.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import styles from './builder.module.css';
import type { Names } from './forms/names.ts';
import { type Renaming, renamed } from './rename.ts';
import type { Drafting } from './use-lab-draft.ts';

const KINDS = {
  noun: { label: 'Each message is one', pattern: String.raw`\p{L}+( \p{L}+)*`, title: 'A word or two, such as parcel' },
  queue: { label: 'The queue', pattern: String.raw`\w[\w.:\-]*`, title: 'Letters, digits, dots and hyphens' },
  exchange: { label: 'The exchange', pattern: String.raw`\w[\w.:\-]*`, title: 'Letters, digits, dots and hyphens' },
  program: {
    label: 'The program',
    pattern: String.raw`[a-zA-Z][\w\-]*`,
    title: 'Letters, digits and hyphens, with no ending',
  },
};

/** The quick way from a template to a topic of one's own. */
export function RenameCard({ names, noun, drafting }: { names: Names; noun: unknown; drafting: Drafting }) {
  const [open, setOpen] = useState(false);
  const [error, setError] = useState<string>();
  const lists = { ...names, noun: typeof noun === 'string' && noun ? [noun] : [] };
  const all = (Object.keys(KINDS) as Renaming['kind'][]).flatMap((kind) => lists[kind].map((from) => ({ kind, from })));

  function rename(fields: Record<string, string>) {
    const wanted = all.map((one, index) => ({ ...one, to: fields[index] ?? one.from }));
    const shared = wanted.find((one) =>
      wanted.some(
        (other) => other !== one && other.kind === one.kind && other.to.toLowerCase() === one.to.toLowerCase(),
      ),
    );
    setError(shared && `Two ${shared.kind}s cannot both be called ${shared.to}.`);
    if (shared) return;
    const renamings = wanted.filter(({ from, to }) => from !== to);
    if (renamings.length > 0)
      drafting.change((files) => renamed(files, renamings), 'Renamed in the brief, the story, the goals and the code.');
    setOpen(false);
  }

  if (all.length === 0) return null;
  return (
    <div className={styles.rename}>
      <p>
        <b>Make it your own.</b> Change{' '}
        {all.slice(0, 5).map(({ kind, from }) => (
          <span key={`${kind} ${from}`}>
            <code>{from}</code>{' '}
          </span>
        ))}
        {all.length > 5 && 'and the rest '}everywhere at once, the code included.
      </p>
      <Button size="small" onClick={() => setOpen(true)}>
        <Pencil size={13} aria-hidden /> Rename…
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Rename everywhere">
        <form onSubmit={withFields(rename)}>
          <Stack>
            {all.map(({ kind, from }, index) => (
              <Field
                key={`${kind} ${from}`}
                {...KINDS[kind]}
                label={`${KINDS[kind].label} “${from}”`}
                pattern={`${KINDS[kind].pattern}|${from.replace(/[^\w]/g, '.')}`}
                name={String(index)}
                defaultValue={from}
                required
                maxLength={60}
                autoComplete="off"
                data-autofocus={index === 0 || undefined}
                onFocus={({ target }) => target.select()}
              />
            ))}
            <ErrorLine error={error} />
            <Row>
              <Button type="submit" variant="primary">
                Rename
              </Button>
            </Row>
          </Stack>
        </form>
      </Dialog>
    </div>
  );
}
