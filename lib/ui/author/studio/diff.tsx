import type { ComponentProps } from 'react';
import { Note } from '../../kit/status.tsx';
import { CodeDiff } from '../../workbench/editor/code-diff.tsx';
import styles from './studio.module.css';
import type { UnitView } from './unit-view.ts';

export function Diff(props: ComponentProps<typeof CodeDiff>) {
  const isSame = Object.entries(props.theirs).every(([name, text]) => text === props.mine[name]);
  if (isSame) return <Note>The two are the same.</Note>;
  return (
    <div className={styles.diff}>
      <CodeDiff {...props} />
    </div>
  );
}

/** The draft beside what is published. */
export function Changes({ unit: { files } }: { unit: UnitView }) {
  return (
    <Diff
      mine={Object.fromEntries(files.map(({ name, text }) => [name, text]))}
      theirs={Object.fromEntries(files.map(({ name, published }) => [name, published.text]))}
      name="Published"
      isOlder
    />
  );
}
