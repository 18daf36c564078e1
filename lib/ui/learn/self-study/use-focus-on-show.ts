import { useEffect, useRef } from 'react';

/** For the heading of a view that replaces the button which led to it. Give it `tabIndex={-1}`. */
export function useFocusOnShow<Element extends HTMLElement>() {
  const target = useRef<Element>(null);
  useEffect(() => {
    scrollTo(0, 0);
    target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}
