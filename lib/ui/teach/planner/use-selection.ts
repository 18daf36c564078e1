import { useRef, useState } from 'react';

/** Which of a list's rows are ticked. `ids` are in the order shown. */
export function useSelection(ids: string[]) {
  const [ticked, setTicked] = useState(new Set<string>());
  const anchor = useRef<string>(undefined);
  const set = (some: string[], isOn: boolean) =>
    setTicked((before) => new Set(isOn ? [...before, ...some] : [...before].filter((id) => !some.includes(id))));
  return {
    has: (id: string) => ticked.has(id),
    set,
    /** `isRange` does the same to every row since the one that was last ticked or cleared. */
    toggle(id: string, isRange: boolean) {
      const [from, to] = [ids.indexOf(anchor.current ?? id), ids.indexOf(id)];
      set(isRange && from >= 0 ? ids.slice(Math.min(from, to), Math.max(from, to) + 1) : [id], !ticked.has(id));
      anchor.current = id;
    },
    /** For a checkbox that stands for several rows. */
    box(some: string[]) {
      const count = some.filter((id) => ticked.has(id)).length;
      return {
        checked: count === some.length,
        ref: (input: HTMLInputElement | null) => {
          if (input) input.indeterminate = count > 0 && count < some.length;
        },
        onChange: () => set(some, count < some.length),
      };
    },
  };
}
