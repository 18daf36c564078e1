import { type RefObject, useEffect, useState } from 'react';
import { narrowerThan } from '../../kit/theme/breakpoints.ts';
import { useMedia } from '../../kit/use-media.ts';

const MOST = 0.7;
const THRESHOLDS = Array.from({ length: 21 }, (_, step) => step / 20);

/** Whether most of a picture can be seen. One that is taller than the window need only fill most of that. */
export function useInView(ref: RefObject<HTMLElement | null>): boolean {
  const [inView, setInView] = useState(false);
  // The site's header covers the top of the window, and on a phone the timeline covers the foot.
  const rootMargin = useMedia(narrowerThan('phone')) ? '-100px 0px -190px' : '-56px 0px 0px';
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { intersectionRatio, intersectionRect, rootBounds } of entries)
          setInView(intersectionRatio >= MOST || intersectionRect.height >= MOST * (rootBounds?.height ?? innerHeight));
      },
      { rootMargin, threshold: THRESHOLDS },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref, rootMargin]);
  return inView;
}
