import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { callApi } from '../../kit/api.ts';
import { Button } from '../../kit/button.tsx';
import { CodeDiff } from '../editor/code-diff.tsx';
import frame from './outline.module.css';
import styles from './workbench.module.css';

/** Another version of the code: in hand, or the address under `/api/` that answers `{ files }`. */
export interface Compared {
  name: string;
  source: SourceFiles | string;
}

interface ComparisonProps extends Compared {
  id: string;
  mine: SourceFiles;
  onClose(): void;
}

/** Give it a new `key` for each version. It takes the focus, and gives it back when it closes. */
export function Comparison({ id, name, source, mine, onClose }: ComparisonProps) {
  const root = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement);
  const [fetched, setFetched] = useState<SourceFiles>();
  const [failure, setFailure] = useState<string>();
  const theirs = typeof source === 'string' ? fetched : source;

  useEffect(() => root.current?.focus(), []);
  useEffect(() => {
    if (typeof source !== 'string') return;
    callApi<{ files: SourceFiles }>(source.replace(/^\/api\//, '')).then(
      ({ files }) => setFetched(files),
      (error: Error) => setFailure(error.message),
    );
  }, [source]);

  function close() {
    if (opener.current instanceof HTMLElement) opener.current.focus();
    onClose();
  }

  return (
    <section ref={root} id={id} tabIndex={-1} aria-label={name} className={`${frame.side} ${styles.comparison}`}>
      <div className={styles.comparisonHeading}>
        <strong>{name}, beside your code</strong>
        <Button variant="ghost" size="small" iconOnly aria-label="Close the comparison" onClick={close}>
          <X size={16} />
        </Button>
      </div>
      {theirs ? <CodeDiff mine={mine} theirs={theirs} name={name} /> : <p role="status">{failure ?? 'Loading…'}</p>}
    </section>
  );
}
