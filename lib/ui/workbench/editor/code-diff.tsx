import { Fragment, type ReactNode } from 'react';
import type { SourceFiles } from '../../../sandbox/source.ts';
import styles from './code-diff.module.css';
import { type DiffLine, type DiffRow, diffLines, splitAtChange } from './line-diff.ts';

interface CodeDiffProps {
  mine: SourceFiles;
  theirs: SourceFiles;
  /** What to call `theirs`, such as "The solution". */
  name: string;
  /** `theirs` is what came before, so it goes on the left, and what `mine` adds shows as added. */
  isOlder?: boolean;
}

const CONTEXT_LINES = 3;

function Side({ row, side, name }: { row: DiffRow; side: 'left' | 'right'; name: string }) {
  const [line, other]: (DiffLine | undefined)[] = side === 'left' ? [row.left, row.right] : [row.right, row.left];
  if (!line) return <div data-side={side} data-blank />;
  const [before, changed, after] = other && !row.same ? splitAtChange(line.text, other.text) : [line.text];
  return (
    <div data-side={side} data-changed={!row.same || undefined} aria-hidden={row.same && side === 'left'}>
      <span>
        {line.number} {row.same ? ' ' : side === 'left' ? '−' : '+'}
        {!row.same && <span className="visually-hidden">{name}: </span>}
      </span>
      <samp>
        {before}
        {changed && <mark>{changed}</mark>}
        {after}
      </samp>
    </div>
  );
}

function FileDiff({
  path,
  rows,
  name,
  isOlder,
}: { path: string; rows: DiffRow[] } & Pick<CodeDiffProps, 'name' | 'isOlder'>) {
  const [own, other] = isOlder ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const inOrder = (mine: ReactNode, theirs: ReactNode) =>
    isOlder ? (
      <>
        {theirs}
        {mine}
      </>
    ) : (
      <>
        {mine}
        {theirs}
      </>
    );
  const isNearChange = (index: number) =>
    rows.slice(Math.max(0, index - CONTEXT_LINES), index + CONTEXT_LINES + 1).some((row) => !row.same);
  return (
    <div className={styles.file}>
      {inOrder(
        <b data-side={own}>Your {path}</b>,
        <b data-side={other}>
          {name}
          <small>{path}</small>
        </b>,
      )}
      {rows.map((row, index) => {
        const key = `${row.left?.number} ${row.right?.number}`;
        if (!isNearChange(index)) return (index === 0 || isNearChange(index - 1)) && <p key={key}>unchanged lines</p>;
        return (
          <Fragment key={key}>
            {inOrder(<Side row={row} side={own} name="Yours" />, <Side row={row} side={other} name={name} />)}
          </Fragment>
        );
      })}
    </div>
  );
}

/** The student's files beside another version of them. It changes neither. */
export function CodeDiff({ mine, theirs, name, isOlder }: CodeDiffProps) {
  const [left, right] = isOlder ? [theirs, mine] : [mine, theirs];
  const changed = Object.keys(theirs)
    .map((path) => ({ path, rows: diffLines(left[path] ?? '', right[path] ?? '') }))
    .filter(({ rows }) => rows.some((row) => !row.same));
  return (
    <div className={styles.diff}>
      {changed.map((file) => (
        <FileDiff key={file.path} {...file} name={name} isOlder={isOlder} />
      ))}
      {changed.length === 0 && <p className={styles.same}>Your code is the same.</p>}
    </div>
  );
}
