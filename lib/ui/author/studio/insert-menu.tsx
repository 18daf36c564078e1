import { Plus } from 'lucide-react';
import { useState } from 'react';
import { labTag } from '../../../authoring/lab-tag.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field, Select } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { uploadForm, useApi, withFields } from '../../kit/use-api.ts';
import { newLabHref } from '../labs/address.ts';
import { type Address, routeOf } from './address.ts';
import { FIGURE_SNIPPETS } from './figure-snippets.ts';
import { imageQuestionSnippet, LESSON_SNIPPETS, labQuestionSnippet, QUESTION_SNIPPETS } from './snippets.ts';
import styles from './studio.module.css';
import type { FileKind } from './use-follow-cursor.ts';

interface Props {
  unit: Address;
  into: FileKind;
  labs: { id: string; title: string }[];
  onInsert(snippet: string): void;
  onInsertFigure(fields: string): void;
}

const TITLES = { lesson: 'Insert after the cursor', quiz: 'Add a question', figures: 'Add a figure' };

function ImageForm({ unit, onInsert }: Pick<Props, 'unit' | 'onInsert'>) {
  const { send, error, button } = useApi({ refresh: false });

  async function add({ alt = '' }: Record<string, string>, form: HTMLFormElement) {
    const file = new FormData(form).get('file') as File;
    const added = await send<{ path: string }>('POST', routeOf(unit, 'images'), uploadForm(file));
    if (added) onInsert(`![${alt.replace(/[[\]\\{<]/g, '\\$&')}](${added.path})`);
  }

  return (
    <form onSubmit={withFields(add)} className={styles.group}>
      <h3 className="eyebrow">Image</h3>
      <Field
        label="File"
        hint="PNG, JPEG, GIF, WebP, AVIF or SVG, up to 5 MB."
        name="file"
        type="file"
        accept="image/*"
        required
      />
      <Field label="What it shows, for those who cannot see it" name="alt" required />
      <ErrorLine error={error} />
      <Row>
        <Button type="submit" {...button}>
          Add image
        </Button>
      </Row>
    </form>
  );
}

function LabForm({ unit, into, labs, onInsert }: Props) {
  const snippet = into === 'lesson' ? labTag : labQuestionSnippet;
  return (
    <form onSubmit={withFields(({ lab = '' }) => onInsert(snippet(lab)))} className={styles.group}>
      <h3 className="eyebrow">Lab</h3>
      {labs.length > 0 && (
        <Row>
          <Select label="Lab" hideLabel name="lab" className={styles.grow}>
            {labs.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </Select>
          <Button type="submit">Add lab</Button>
        </Row>
      )}
      <Row>
        <PageLink href={newLabHref(unit.course, unit.folder)} className={buttonClass()}>
          <Plus size={16} /> New lab
        </PageLink>
        <Muted>It is added here when you publish it.</Muted>
      </Row>
    </form>
  );
}

function Choices({ snippets, onInsert }: Pick<Props, 'onInsert'> & { snippets: Record<string, string> }) {
  return (
    <div className={styles.choices}>
      {Object.entries(snippets).map(([name, snippet]) => (
        <Button key={name} onClick={() => onInsert(snippet)}>
          {name}
        </Button>
      ))}
    </div>
  );
}

export function InsertMenu(props: Props) {
  const [open, setOpen] = useState(false);
  const isLesson = props.into === 'lesson';
  function onInsert(snippet: string) {
    setOpen(false);
    props.onInsert(snippet);
  }
  function onInsertFigure(fields: string) {
    setOpen(false);
    props.onInsertFigure(fields);
  }
  const figures = <Choices snippets={FIGURE_SNIPPETS} onInsert={onInsertFigure} />;
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Plus size={15} /> Insert
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={TITLES[props.into]}>
        {props.into === 'figures' ? (
          figures
        ) : (
          <Stack>
            <Choices snippets={isLesson ? LESSON_SNIPPETS : QUESTION_SNIPPETS} onInsert={onInsert} />
            {isLesson && (
              <div className={styles.group}>
                <h3 className="eyebrow">Live figure</h3>
                {figures}
              </div>
            )}
            <LabForm {...props} onInsert={onInsert} />
            <ImageForm
              unit={props.unit}
              onInsert={(image) => onInsert(isLesson ? image : imageQuestionSnippet(image))}
            />
          </Stack>
        )}
      </Dialog>
    </>
  );
}
