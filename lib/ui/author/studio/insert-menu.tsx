import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button, buttonClass } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field, Select } from '../../kit/field.tsx';
import { Muted, Row, Stack } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { uploadForm, useApi, withFields } from '../../kit/use-api.ts';
import { newLabHref } from '../labs/address.ts';
import { type Address, routeOf } from './address.ts';
import {
  imageQuestionSnippet,
  LESSON_SNIPPETS,
  labQuestionSnippet,
  labSnippet,
  QUESTION_SNIPPETS,
} from './snippets.ts';
import styles from './studio.module.css';

interface Props {
  unit: Address;
  into: 'lesson' | 'quiz';
  labs: { id: string; title: string }[];
  onInsert(snippet: string): void;
}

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
  const snippet = into === 'lesson' ? labSnippet : labQuestionSnippet;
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

export function InsertMenu(props: Props) {
  const [open, setOpen] = useState(false);
  const isLesson = props.into === 'lesson';
  function onInsert(snippet: string) {
    setOpen(false);
    props.onInsert(snippet);
  }
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        <Plus size={15} /> Insert
      </Button>
      <Dialog
        open={open}
        onClose={() => setOpen(false)}
        title={isLesson ? 'Insert after the cursor' : 'Add a question'}
      >
        <Stack>
          <div className={styles.choices}>
            {Object.entries(isLesson ? LESSON_SNIPPETS : QUESTION_SNIPPETS).map(([name, snippet]) => (
              <Button key={name} onClick={() => onInsert(snippet)}>
                {name}
              </Button>
            ))}
          </div>
          <LabForm {...props} onInsert={onInsert} />
          <ImageForm unit={props.unit} onInsert={(image) => onInsert(isLesson ? image : imageQuestionSnippet(image))} />
        </Stack>
      </Dialog>
    </>
  );
}
