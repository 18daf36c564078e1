// Which step shows. The address's anchor decides, so links, search results, Back and Forward all work in one way.
import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { setChoiceCookie } from '../../../kit/choice-cookie.ts';
import { useProgress, useProgressStore } from '../../../saving/progress-provider.tsx';
import { anchorOf, linkWithinPage, moveFocusTo, scrollToAnchor, stepAround, stepElement, stepWith } from './places.ts';
import { ONE_PAGE_COOKIE, type StepView, type View } from './step-view.ts';

export interface SteppingProps {
  /** `course/lesson` */
  lesson: string;
  steps: StepView[];
  wantsOnePage: boolean;
}

export function useStepping({ lesson, steps, wantsOnePage }: SteppingProps) {
  const { local } = useProgressStore();
  const isCompleted = useProgress().lessons[lesson]?.completed;
  const hasSteps = steps.length > 1;
  const [view, setView] = useState<View>(hasSteps && !wantsOnePage ? 'waiting' : 'page');
  const [chosen, setChosen] = useState(0);
  const [seen, setSeen] = useState<string[]>([]);
  /** An anchor to scroll to, once its step shows. */
  const [arrival, setArrival] = useState<{ anchor: string }>();
  /** The anchor last acted on. */
  const followed = useRef<string>(undefined);
  // Under `warren dev`, a lesson can lose steps while it is open.
  const current = Math.min(chosen, steps.length - 1);

  function setAddress(anchor: string, method: 'pushState' | 'replaceState') {
    followed.current = anchor;
    if (anchor !== anchorOf(location)) history[method](null, '', `#${anchor}`);
  }

  function follow(anchor: string) {
    followed.current = anchor;
    const index = anchor ? stepWith(anchor, steps) : 0;
    if (index !== undefined) setChosen(index);
  }

  function open() {
    // The cookie is newer than a page that Back brought from the router's memory.
    const isStepped = hasSteps && !document.cookie.includes(`${ONE_PAGE_COOKIE}=`);
    setView(isStepped ? 'steps' : 'page');
    const anchor = anchorOf(location);
    follow(anchor);
    if (!isStepped) return;
    const left = isCompleted ? undefined : local.get('position', lesson)?.value.anchor;
    const resumed = !anchor && left && stepWith(left, steps);
    if (resumed) {
      setChosen(resumed);
      // By then the router is listening to the history.
      setTimeout(() => stepElement(resumed) && followed.current === '' && setAddress(left, 'replaceState'));
    }
    // Where styles showed this step already, the reader may have scrolled on.
    const isShown = document.querySelector(':target') && matchMedia('(scripting: enabled)').matches;
    if (anchor && !isShown) setArrival({ anchor });
  }

  const onRouted = useEffectEvent(() => {
    const anchor = anchorOf(location);
    if (followed.current === undefined) return open();
    if (followed.current === anchor) return;
    follow(anchor);
    setArrival({ anchor });
  });
  // The router fires no event for a change of anchor, but makes this object anew.
  const address = useSearchParams();
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above
  useLayoutEffect(() => onRouted(), [address]);
  useLayoutEffect(() => void (arrival && scrollToAnchor(arrival.anchor)), [arrival]);

  const anchorShown = view === 'steps' ? steps[current]?.anchor : undefined;
  useEffect(() => {
    if (anchorShown === undefined) return;
    const all = [...new Set([...(local.get('position', lesson)?.value.seen ?? []), anchorShown])];
    // Losing it would be no loss of work, so full storage raises no warning.
    local.tryPut('position', lesson, { anchor: anchorShown, seen: all });
    setSeen((before) => [...new Set([...before, ...all])]);
  }, [local, lesson, anchorShown]);

  const onClick = useEffectEvent((event: MouseEvent) => {
    const link = linkWithinPage(event);
    const anchor = link ? anchorOf(link) : '';
    const index = stepWith(anchor, steps);
    if (!link || index === undefined) return;
    event.preventDefault();
    // First, so that the entry being left keeps its scroll position.
    setAddress(anchor, 'pushState');
    flushSync(() => setChosen(index));
    const isStepLink = link.hasAttribute('data-step-link');
    if (isStepLink) scrollTo(0, 0);
    moveFocusTo(isStepLink ? stepElement(index) : scrollToAnchor(anchor));
  });

  // At once, since the browser is about to restore the scroll position.
  const onTraverse = useEffectEvent(() => {
    const hadFocus = stepAround(document.activeElement) !== undefined;
    flushSync(() => follow(anchorOf(location)));
    if (hadFocus && view === 'steps') moveFocusTo(document.querySelector('[data-step]:not([hidden])'));
  });

  const onFound = useEffectEvent(({ target }: Event) => {
    const index = stepAround(target as Element);
    if (index === undefined) return;
    if (stepWith(anchorOf(location), steps) !== index) setAddress(steps[index]?.anchor ?? '', 'replaceState');
    flushSync(() => setChosen(index));
  });

  /** A browser that cannot find text in a hidden step gets the whole lesson to look in. */
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isFind = (event.ctrlKey || event.metaKey) && event.key === 'f' && !event.defaultPrevented;
    if (!isFind || view !== 'steps' || 'onbeforematch' in document.body) return;
    const topOfStep = () => stepElement(current)?.getBoundingClientRect().top ?? 0;
    const before = topOfStep();
    flushSync(() => setView('page'));
    scrollBy(0, topOfStep() - before);
  });

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const path = location.pathname;
    addEventListener('click', (event) => onClick(event), { signal });
    addEventListener('popstate', () => location.pathname === path && onTraverse(), { signal });
    addEventListener('beforematch', (event) => onFound(event), { signal });
    addEventListener('keydown', (event) => onKey(event), { signal });
    return () => stop.abort();
  }, []);

  function switchView() {
    const toPage = view !== 'page';
    setChoiceCookie(ONE_PAGE_COOKIE, toPage ? 'true' : null);
    flushSync(() => setView(toPage ? 'page' : 'steps'));
    if (!toPage || current === 0) return;
    stepElement(current)?.scrollIntoView();
    moveFocusTo(stepElement(current));
  }

  return { steps, view, current, seen, switchView };
}
