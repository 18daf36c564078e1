import { useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './editor.module.css';
import { editorLabel, type SurfaceProps } from './editor-props.ts';
import { loadMonaco } from './load-monaco.ts';
import { MonacoSession } from './monaco-session.ts';
import { StaticCode } from './static-code.tsx';

export function MonacoEditor(props: SurfaceProps & { editorUrl: string; onUnavailable(): void }) {
  const { editorUrl, files, path, readOnly = false, highlight = null, marks } = props;
  const host = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<MonacoSession>();
  const onChange = useEffectEvent(props.onChange);
  const onCursor = useEffectEvent((line: number) => props.onCursor?.(line));
  const onUnavailable = useEffectEvent(props.onUnavailable);

  useEffect(() => {
    let made: MonacoSession | undefined;
    let cancelled = false;
    loadMonaco(editorUrl).then(
      (monaco) => {
        if (cancelled || !host.current) return;
        made = new MonacoSession(monaco, host.current, onChange, onCursor);
        setSession(made);
      },
      () => onUnavailable(),
    );
    return () => {
      cancelled = true;
      made?.dispose();
    };
  }, [editorUrl]);

  const ariaLabel = `${editorLabel(props)}. To leave, press Escape and then Tab.`;
  useEffect(() => {
    session?.setFiles(files);
    session?.show(path, { readOnly, ariaLabel });
  }, [session, files, path, readOnly, ariaLabel]);
  useEffect(() => {
    session?.highlight(highlight?.file === path ? highlight : null, styles.causeLine);
  }, [session, highlight, path]);
  useEffect(() => session?.mark(marks ?? []), [session, marks]);

  return (
    <>
      <div ref={host} className={styles.monaco} />
      {!session && <StaticCode text={files[path] ?? ''} />}
    </>
  );
}
