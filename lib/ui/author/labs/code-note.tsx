import type { CodedLab } from '../../../authoring/studio/labs/code.ts';
import { Scrollable } from '../../kit/scrollable.tsx';
import { Note } from '../../kit/status.tsx';
import styles from './builder.module.css';

/** Stands above the forms of a lab that is code. */
export function CodeNote({ sources }: Pick<CodedLab, 'sources'>) {
  return (
    <div className={styles.sources}>
      <Note>
        This lab’s story and goals are code that the server runs, so here you can read them and change only their words.
      </Note>
      {Object.entries(sources).map(([name, text]) => (
        <details key={name}>
          <summary>
            Read <code>{name}</code>
          </summary>
          <Scrollable label={name}>
            <pre>{text}</pre>
          </Scrollable>
        </details>
      ))}
    </div>
  );
}
