import { type KeyboardEvent, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { type ActionOf, MAX_LINE_CHARACTERS } from '../../../grader/live/actions.ts';
import type { Outcome } from '../../../grader/live/outcome.ts';
import { ctlCommandIn } from '../../../grader/live/runbook.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { Button } from '../../kit/button.tsx';
import styles from './ctl-console.module.css';

const MOST_KEPT = 50;

interface CtlConsoleProps {
  files: SourceFiles;
  perform(action: ActionOf<'rabbitmqctl'>): Promise<Outcome>;
}

export function CtlConsole({ files, perform }: CtlConsoleProps) {
  const [line, setLine] = useState('');
  const [past, setPast] = useState<({ id: number; line: string } & Outcome)[]>([]);
  const recalled = useRef(0);
  const transcript = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (past.length > 0) transcript.current?.scrollTo({ top: transcript.current.scrollHeight });
  }, [past]);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const typed = ctlCommandIn(line);
    setLine('');
    recalled.current = 0;
    const named = Object.entries(files).filter(([name]) => typed.includes(name));
    const outcome = await perform({ kind: 'rabbitmqctl', line: typed, files: Object.fromEntries(named) });
    setPast((old) => [...old.slice(1 - MOST_KEPT), { id: (old.at(-1)?.id ?? 0) + 1, line: typed, ...outcome }]);
  }

  function recall(event: KeyboardEvent) {
    const move = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!move) return;
    event.preventDefault();
    recalled.current = Math.min(past.length, Math.max(0, recalled.current + move));
    setLine(past[past.length - recalled.current]?.line ?? '');
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={transcript} role="log" aria-label="rabbitmqctl output" tabIndex={0} className={styles.transcript}>
        {past.length === 0 && (
          <p>
            Try <code>list_queues name type messages</code>, or <code>help</code>.
          </p>
        )}
        {past.map(({ id, line: typed, tone, text, quote }) => (
          <pre key={id} data-tone={tone}>
            <b>$ rabbitmqctl {typed}</b>
            {`\n${quote ?? text}`}
          </pre>
        ))}
      </div>
      <form className={styles.prompt} onSubmit={submit}>
        <label>
          rabbitmqctl
          <input
            value={line}
            maxLength={MAX_LINE_CHARACTERS}
            onChange={(event) => setLine(event.target.value)}
            onKeyDown={recall}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
          />
        </label>
        <Button type="submit" size="small">
          Enter
        </Button>
      </form>
    </>
  );
}
