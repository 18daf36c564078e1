import { relative } from 'node:path';
import type { Course } from '../../../content/course.ts';
import type { Problem } from '../../../content/problem.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import styles from './asides.module.css';
import { Callout } from './asides.tsx';

/** Stands in for content that is broken. Files are named from the course's folder, which keeps the server's paths private. */
export function Problems({ what, course, problems }: { what: string; course: Course; problems: Problem[] }) {
  const lines = problems.map(
    ({ file, line, message }) => `\`${relative(course.dir, file)}:${line}\` ${message.replaceAll(course.dir, '.')}`,
  );
  return (
    <Callout type="danger" title={`This ${what} needs mending`}>
      <p>It is nothing that you did. Its author will want to know this:</p>
      <ul className={styles.problems}>
        {[...new Set(lines)].map((line) => (
          <li key={line}>
            <InlineText text={line} />
          </li>
        ))}
      </ul>
    </Callout>
  );
}
