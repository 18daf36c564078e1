'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { LiveFigure, LiveFigureProps } from './live-figure.tsx';

/** Shows its children until the reader is near. Every lesson loads this file, so it must stay small. */
export function WhenNear(props: LiveFigureProps & { children: ReactNode }) {
  const place = useRef<HTMLDivElement>(null);
  const [loaded, setLoaded] = useState<{ LiveFigure: typeof LiveFigure } | 'failed'>();

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        import('./live-figure.tsx').then(setLoaded, () => setLoaded('failed'));
      },
      { rootMargin: '300px' },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);

  // In the studio, an edited figure starts again.
  if (typeof loaded === 'object') return <loaded.LiveFigure key={JSON.stringify(props.figure)} {...props} />;
  return (
    <div ref={place}>
      {loaded && <p role="alert">This figure could not be loaded. Check your connection, and reload the page.</p>}
      {props.children}
    </div>
  );
}
