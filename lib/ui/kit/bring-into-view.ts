/** By default it scrolls no further than it must, so not at all from the second time on. */
export function bringIntoView(element: Element | null | undefined, block: ScrollLogicalPosition = 'nearest'): void {
  const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
  element?.scrollIntoView({ block, behavior: isStill ? 'instant' : 'smooth' });
}
