import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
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
/** Enough for the tallest window. */
const ROWS_DRAWN = 48;
const ROWS_ABOVE = 6;

/** A list box that draws only the rows in view, so that its length costs nothing. */
export function PickList({ label, count, selected, onSelect, row }: PickListProps) {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [topRow, setTopRow] = useState(0);

  useLayoutEffect(() => {
    const list = box.current;
    if (!list || selected < 0) return;
    const top = selected * ROW_PX;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_PX - list.clientHeight));
    setTopRow(Math.floor(list.scrollTop / ROW_PX));
  }, [selected]);

  function onKeyDown(event: KeyboardEvent) {
    const move = { ArrowUp: -1, ArrowDown: 1, PageUp: -8, PageDown: 8, Home: -count, End: count }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    onSelect(Math.max(0, Math.min(count - 1, selected + move)));
  }

  const first = Math.max(0, Math.min(topRow - ROWS_ABOVE, count - ROWS_DRAWN));
  const indexes = Array.from({ length: Math.min(ROWS_DRAWN, count - first) }, (_, offset) => first + offset);
  return (
    <div
      ref={box}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={indexes.includes(selected) ? `${id}-${selected}` : undefined}
      className={styles.list}
      onKeyDown={onKeyDown}
      onScroll={({ currentTarget }) => setTopRow(Math.floor(currentTarget.scrollTop / ROW_PX))}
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
