'use client';

import { type ReactNode, useState } from 'react';
import { slugOf } from '../../../quiz/ids.ts';
import { Button, type ButtonLook } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Field } from '../../kit/field.tsx';
import { Row, Stack } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { useApi, withFields } from '../../kit/use-api.ts';
import { studioHref } from './address.ts';

type Wanted = { kind: 'course'; from?: string; folder?: string } | { kind: 'lesson' | 'assessment'; course: string };

interface Props extends Pick<ButtonLook, 'variant' | 'size'> {
  wanted: Wanted;
  title: string;
  lead: string;
  children: ReactNode;
}

/** A button that asks for a title and an id, makes the thing and opens it. */
export function CreateButton({ wanted, title, lead, children, ...look }: Props) {
  const { send, goTo, error, button } = useApi({ refresh: false });
  const [open, setOpen] = useState(false);
  const [name, setName] = useState('');
  const [ownId, setOwnId] = useState<string>();
  const id = ownId ?? slugOf(name, '');

  async function create() {
    const route = wanted.kind === 'course' ? 'studio' : `studio/${wanted.course}/units`;
    const made = await send<{ folder?: string }>('POST', route, { ...wanted, id, title: name });
    if (made)
      goTo(
        studioHref({
          course: 'course' in wanted ? wanted.course : id,
          folder: made.folder ?? ('folder' in wanted && wanted.folder ? wanted.folder : ''),
        }),
      );
  }

  return (
    <>
      <Button {...look} disabled={button.disabled} onClick={() => setOpen(true)}>
        {children}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={title}>
        <form onSubmit={withFields(create)}>
          <Stack>
            <p>{lead}</p>
            <Field
              label="Title"
              data-autofocus
              required
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
            <Field
              label="Id"
              hint="Lower-case letters, digits and hyphens. It goes into addresses and records, and never changes."
              required
              pattern="[a-z0-9]+(-[a-z0-9]+)*"
              value={id}
              onChange={(event) => setOwnId(event.target.value)}
            />
            <ErrorLine error={error} />
            <Row>
              <Button type="submit" variant="primary" {...button}>
                Create
              </Button>
            </Row>
          </Stack>
        </form>
      </Dialog>
    </>
  );
}

/** `folder` is the lesson, test or lab to go on with in the copy. */
export function CopyCourseButton({
  course,
  folder,
  ...look
}: { course: string; folder?: string } & Pick<ButtonLook, 'variant' | 'size'>) {
  return (
    <CreateButton
      {...look}
      wanted={{ kind: 'course', from: course, folder }}
      title="Make your own copy"
      lead="The copy has every lesson, lab and test, and your drafts. Upgrades never touch it. Only you can read it until you choose it in a class’s Settings. That class keeps its assignments, grades and progress."
    >
      Make my own copy
    </CreateButton>
  );
}
