import { Pause, Play, RotateCcw, StepForward } from 'lucide-react';
import { memo, type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { Figure } from '../../figure/schema/figure.ts';
import { hasSteadyTraffic } from '../../figure/settings.ts';
import type { Frame, Note } from '../../figure/view/frame.ts';
import { Button } from '../kit/button.tsx';
import { InlineText } from '../kit/inline-text.tsx';
import { useReducedMotion } from '../kit/use-media.ts';
import { Challenge } from './challenge.tsx';
import { Controls } from './controls.tsx';
import { EnvelopeView } from './envelope.tsx';
import styles from './figure.module.css';
import { FigureStore } from './figure-store.ts';
import { InWords } from './in-words.tsx';
import { Picture } from './picture.tsx';
import { Readings } from './readings.tsx';

export interface LiveFigureProps {
  figure: Figure;
  runnerUrl: string;
}

const ClockButtons = memo(function ClockButtons({ store, isPlaying }: { store: FigureStore; isPlaying: boolean }) {
  const button = (label: string, icon: ReactNode, onClick: () => void) => (
    <Button variant="ghost" iconOnly aria-label={label} title={label} onClick={onClick}>
      {icon}
    </Button>
  );
  return (
    <>
      {isPlaying
        ? button('Pause', <Pause size={16} />, () => store.setClock('paused'))
        : button('Play', <Play size={16} />, () => store.setClock('playing'))}
      {button('Step', <StepForward size={16} />, () => store.step())}
      {button('Start again', <RotateCcw size={16} />, () => store.act({ kind: 'start-over' }))}
    </>
  );
});

/** Steady traffic would keep a screen reader talking, so it is announced only when the reader is its cause. */
const Caption = memo(function Caption({ note, alt, isAnnounced }: { note?: Note; alt: string; isAnnounced: boolean }) {
  return (
    <p className={styles.caption} data-tone={note?.tone} aria-live={isAnnounced ? 'polite' : 'off'}>
      <InlineText text={note?.text ?? alt} />
    </p>
  );
});

function Printed({ printed }: Pick<Frame, 'printed'>) {
  return (
    <pre className={styles.printed} role="status">
      {printed.map(({ command, output }) => (
        <span key={command}>
          <b>$ rabbitmqctl {command.replace(/^rabbitmqctl /, '')}</b>
          {output && `\n${output}`}
        </span>
      ))}
    </pre>
  );
}

export function LiveFigure({ figure, runnerUrl, children }: LiveFigureProps & { children: ReactNode }) {
  const isStill = useReducedMotion();
  const isSteady = hasSteadyTraffic(figure);
  const [store] = useState(() => new FigureStore(figure, runnerUrl, isStill && isSteady ? 'waiting' : 'playing'));
  const { frame, settings, clock, failure } = useSyncExternalStore(store.subscribe, store.current);
  const root = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(false);

  useEffect(() => {
    store.open();
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? false), {
      rootMargin: '-15% 0px',
    });
    if (root.current) observer.observe(root.current);
    return () => {
      observer.disconnect();
      store.close();
    };
  }, [store]);

  const isPlaying = clock === 'playing';
  useEffect(() => (isPlaying && isInView ? store.keepTime() : undefined), [store, isPlaying, isInView]);

  return (
    <div ref={root} className={styles.figure}>
      {failure && (
        <p role="alert" className={styles.failure}>
          This figure has stopped. {failure}
          <Button size="small" onClick={() => store.open()}>
            Try again
          </Button>
        </p>
      )}
      {frame && !failure ? (
        <>
          <div className={styles.clock}>
            <span role="timer" aria-label="The broker’s time">
              {figure.speed && figure.speed > 1 && <small>{figure.speed}× </small>}
              {isPlaying ? Math.floor(frame.timeMs / 1000) : (frame.timeMs / 1000).toFixed(1)} s
            </span>
            <ClockButtons store={store} isPlaying={isPlaying} />
          </div>
          <Picture figure={figure} frame={frame} isStill={isStill} act={store.act} />
          <Controls figure={figure} settings={settings} store={store} />
          {figure.envelopes && <EnvelopeView envelope={frame.envelope} />}
          {frame.printed.length > 0 && <Printed printed={frame.printed} />}
          <Caption note={frame.notes.at(-1)} alt={figure.alt} isAnnounced={!isSteady || !isPlaying} />
          <Readings figure={figure} meters={frame.meters} samples={frame.samples} />
          <Challenge challenge={figure.challenge} met={frame.met} />
          <InWords figure={figure} frame={frame} />
        </>
      ) : (
        children
      )}
    </div>
  );
}
