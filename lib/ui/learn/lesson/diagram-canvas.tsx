'use client';

import { useEffect, useRef, useState } from 'react';
import { messageOfError } from '../../kit/message-of-error.ts';
import { Scrollable } from '../../kit/scrollable.tsx';
import { onThemeChange } from '../../kit/theme/theme.ts';
import styles from '../prose/code.module.css';
import type { Drawing, draw } from './vendor/diagrams.ts';

/** Below this share of its own size a diagram cannot be read, so it scrolls instead of shrinking further. */
const SMALLEST_SCALE = 0.7;
const PADDING_PX = 12;

export function DiagramCanvas({ source, alt, bundleUrl }: { source: string; alt: string; bundleUrl: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [picture, setPicture] = useState<Partial<Drawing> & { error?: string }>({});

  useEffect(() => {
    const stop = new AbortController();
    async function redraw() {
      try {
        const bundle: { draw: typeof draw } = await import(/* turbopackIgnore: true */ `${bundleUrl}/diagrams.js`);
        const roomPx = ((frame.current?.clientWidth ?? 0) - PADDING_PX) / SMALLEST_SCALE;
        setPicture(await bundle.draw(source, roomPx));
      } catch (error) {
        setPicture({ error: messageOfError(error) });
      }
    }
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        onThemeChange(() => void redraw(), stop.signal);
        void redraw();
      },
      { rootMargin: '200px' },
    );
    if (frame.current) observer.observe(frame.current);
    return () => {
      stop.abort();
      observer.disconnect();
    };
  }, [source, bundleUrl]);

  return (
    <Scrollable data-shaded ref={frame} label="Diagram" className={`${styles.frame} ${styles.diagram}`}>
      {picture.svg ? (
        <div role="img" aria-label={alt} style={{ minWidth: (picture.width ?? 0) * SMALLEST_SCALE }}>
          {/* biome-ignore lint/security/noDangerouslySetInnerHtml: mermaid sanitises it, at its strict level */}
          <div aria-hidden inert dangerouslySetInnerHTML={{ __html: picture.svg }} />
        </div>
      ) : (
        <p>{alt}</p>
      )}
      {picture.error && <p>This diagram could not be drawn. {picture.error.split('\n')[0]?.replace(/:$/, '.')}</p>}
    </Scrollable>
  );
}
