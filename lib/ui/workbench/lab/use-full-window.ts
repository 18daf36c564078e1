import { type RefObject, useEffect } from 'react';

/** Monaco speaks to screen readers through an element of its own at the end of the page. */
const STAYS_LIVE = '.monaco-aria-container, [inert]';

function everythingAround(element: Element): Element[] {
  const parent = element.parentElement;
  if (!parent || element === document.body) return [];
  return [...[...parent.children].filter((sibling) => sibling !== element), ...everythingAround(parent)];
}

/** While the lab fills the window, the page behind it cannot be scrolled, focused or read. Escape leaves. */
export function useFullWindow(root: RefObject<HTMLElement | null>, full: boolean, setFull: (full: boolean) => void) {
  useEffect(() => {
    if (!full || !root.current) return;
    const behind = everythingAround(root.current).filter((element) => !element.matches(`${STAYS_LIVE}, dialog`));
    const onKeyDown = ({ key, target }: KeyboardEvent) => {
      // In the editor and in dialogs, Escape has other work.
      if (key === 'Escape' && !(target instanceof Element && target.closest('[data-code-surface], dialog')))
        setFull(false);
    };
    for (const element of behind) element.setAttribute('inert', '');
    document.documentElement.style.overflow = 'hidden';
    addEventListener('keydown', onKeyDown);
    // Back can hide the lab's step of the lesson, and the step that shows must be usable.
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting || setFull(false));
    observer.observe(root.current);
    return () => {
      observer.disconnect();
      for (const element of behind) element.removeAttribute('inert');
      document.documentElement.style.overflow = '';
      removeEventListener('keydown', onKeyDown);
    };
  }, [root, full, setFull]);
}
