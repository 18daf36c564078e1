import { atLeast } from '../../kit/theme/breakpoints.ts';
import { useMedia } from '../../kit/use-media.ts';

/** Whether a lab stands in panes side by side, and not in one column. The styles repeat the query. */
export const useHasPanes = () => useMedia(`${atLeast('tablet')} and (height >= 520px)`);

/** By default it scrolls no further than it must, so not at all from the second time on. */
export function bringIntoView(element: Element | null, block: ScrollLogicalPosition = 'nearest'): void {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  element?.scrollIntoView({ block, behavior: isStill ? 'instant' : 'smooth' });
}
