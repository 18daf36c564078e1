// Finds places in a lesson, and takes the reader to them.
import type { StepView } from './step-view.ts';

export function anchorOf({ hash }: { hash: string }): string {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

export function stepAround(element: Element | null): number | undefined {
  const step = element?.closest<HTMLElement>('[data-step]');
  return step ? Number(step.dataset.step) : undefined;
}

/** Undefined for an anchor that is in no step. A broken lab has no element, but its step still answers to it. */
export function stepWith(anchor: string, steps: StepView[]): number | undefined {
  const index = steps.findIndex((step) => step.anchor === anchor);
  return index < 0 ? stepAround(document.getElementById(anchor)) : index;
}

export const stepElement = (index: number) => document.querySelector<HTMLElement>(`[data-step="${index}"]`);

export function moveFocusTo(element: HTMLElement | null): void {
  if (element && element.tabIndex < 0) element.tabIndex = -1;
  element?.focus({ preventScroll: true });
}

export function scrollToAnchor(anchor: string): HTMLElement | null {
  const target = document.getElementById(anchor);
  // A former anchor is an empty element in its heading.
  const place = target?.closest<HTMLElement>('h2, h3, h4, h5, h6') ?? target;
  place?.closest('details')?.setAttribute('open', '');
  place?.scrollIntoView();
  return place;
}

/** The link of a plain click that leads to an anchor of this page. */
export function linkWithinPage(event: MouseEvent): HTMLAnchorElement | undefined {
  if (event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return undefined;
  const link = (event.target as Element).closest('a');
  return link?.hash && !link.target && link.href.split('#')[0] === location.href.split('#')[0] ? link : undefined;
}
