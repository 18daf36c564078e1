'use client';

import type { CourseAuthor } from '../../../classroom/courses/authors.ts';
import { ApiButton, ApiForm } from '../../kit/api-form.tsx';
import { Field } from '../../kit/field.tsx';
import { Muted } from '../../kit/page.tsx';
import { Badge } from '../../kit/status.tsx';
import styles from './studio.module.css';

const LEAVING = { title: 'Leave this course?', text: 'Another author would have to add you again.', action: 'Leave' };

const removing = (name: string) => ({
  title: `Remove ${name} from this course?`,
  text: 'They can no longer edit it. Classes that they teach with it go on.',
  action: 'Remove',
});

interface Props {
  course: string;
  authors: CourseAuthor[];
  viewerId: string;
  /** Only the administrator may leave a course without an author. */
  mayRemoveLast: boolean;
}

export function AuthorList({ course, authors, viewerId, mayRemoveLast }: Props) {
  const path = `studio/${course}/authors`;
  return (
    <>
      {authors.length === 0 && <Muted>It has no authors yet.</Muted>}
      <ul className={styles.entries} aria-label="Authors">
        {authors.map(({ id, name, login, isAuthor }) => (
          <li key={id}>
            <span className={styles.grow}>
              {name} <Muted>{login}</Muted> {!isAuthor && <Badge>No longer an author on this site</Badge>}
            </span>
            {(authors.length > 1 || mayRemoveLast) && (
              <ApiButton
                method="DELETE"
                path={`${path}/${id}`}
                size="small"
                variant="ghost"
                aria-label={id === viewerId ? undefined : `Remove ${name}`}
                confirm={id === viewerId ? LEAVING : removing(name)}
                goTo={id === viewerId ? () => '/studio' : undefined}
              >
                {id === viewerId ? 'Leave' : 'Remove'}
              </ApiButton>
            )}
          </li>
        ))}
      </ul>
      <ApiForm method="POST" path={path} label="Add author" inline>
        <Field label="Another author’s login name" name="login" autoCapitalize="none" required />
      </ApiForm>
    </>
  );
}
