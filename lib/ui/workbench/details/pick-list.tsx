import { type KeyboardEvent, type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import styles from './details.module.css';

interface PickListProps {
  label: string;
  count: number;
  /** -1 for none. It is kept in view. */
  selected: number;
  onSelect(index: number): void;
  row(index: number): ReactNode;
}

const ROW_PX = 30;
const SPARE_ROWS = 3;

/** A list box that draws only the rows in view, so that its length costs nothing. */
export function PickList({ label, count, selected, onSelect, row }: PickListProps) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [heightPx, setHeightPx] = useState(4 * ROW_PX);
  const [view, setView] = useState({ scrollTop: 0, selected: -1 });
  if (view.selected !== selected) {
    const top = selected * ROW_PX;
    const revealed = Math.min(top, Math.max(view.scrollTop, top + ROW_PX - heightPx));
    setView({ scrollTop: selected < 0 ? view.scrollTop : revealed, selected });
  }

  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const measure = () => setHeightPx(list.clientHeight);
    const observer = new ResizeObserver(measure);
    // At once, or the first frame would show a list that is cut short.
    measure();
    observer.observe(list);
    return () => observer.disconnect();
  }, []);
  const scroll = useEffectEvent(() => box.current?.scrollTo({ top: view.scrollTop }));
  useLayoutEffect(() => {
    if (selected >= 0) scroll();
  }, [selected]);

  function onKeyDown(event: KeyboardEvent) {
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8, Home: -count, End: count }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(count - 1, selected + move)));
  }

  const drawn = Math.min(count, Math.ceil(heightPx / ROW_PX) + 2 * SPARE_ROWS);
  const first = Math.max(0, Math.min(Math.floor(view.scrollTop / ROW_PX) - SPARE_ROWS, count - drawn));
  const indexes = Array.from({ length: drawn }, (_, offset) => first + offset);
  return (
    <div
      ref={box}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={indexes.includes(selected) ? `${id}-${selected}` : undefined}
      className={styles.list}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setView({ scrollTop: currentTarget.scrollTop, selected })}
    >
      <div style={{ height: count * ROW_PX, paddingTop: first * ROW_PX }}>
        {indexes.map((index) => (
          // biome-ignore lint/a11y: the list holds the focus and takes the keys, and points here with aria-activedescendant
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === selected}
            aria-posinset={index + 1}
            aria-setsize={count}
            style={{ height: ROW_PX }}
            onClick={() => onSelect(index)}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
