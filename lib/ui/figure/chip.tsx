import type { ComponentProps } from 'react';
import type { Chip, CopyChip } from '../../figure/view/frame.ts';
import { useWidth } from '../kit/use-width.ts';
import styles from './chip.module.css';

const PITCH_PX = 27;

const lookOf = ({ colour, isTransient, label }: Chip) => ({
  'data-colour': colour,
  'data-transient': isTransient,
  'data-length': label.length,
});

export function SmallChip({ chip, ...props }: { chip: Chip } & ComponentProps<'span'>) {
  return (
    <span className={`${styles.chip} ${styles.small}`} {...lookOf(chip)} {...props}>
      {chip.label}
    </span>
  );
}

interface TrackProps {
  /** The next to go comes first. */
  chips: CopyChip[];
  total: number;
  /** The side on which the first stands. */
  head: 'left' | 'right';
  /** How many empty places to draw. */
  places?: number;
  /** With too little room, it shows the last chips and not the first. */
  keepsLast?: boolean;
  opened?: number;
  onOpen?(copy: number): void;
}

/** A row of messages, which slide along when one leaves. */
export function Track({ chips, total, head, places = 0, keepsLast, opened, onOpen }: TrackProps) {
  const [ref, width] = useWidth();
  const room = Math.max(1, Math.floor((width + 3) / PITCH_PX));
  const count = Math.min(chips.length, total > room ? room - 1 : room);
  const shown = keepsLast ? chips.slice(chips.length - count) : chips.slice(0, count);
  const more = total - count;
  const skipped = keepsLast && more > 0 ? 1 : 0;
  const slot = (index: number) => ({ translate: `${index * PITCH_PX * (head === 'left' ? 1 : -1)}px` });
  return (
    <div ref={ref} className={styles.track} data-head={head} aria-hidden={!onOpen}>
      {Array.from({ length: Math.min(places, more > 0 ? count : room) }, (_, index) => slot(index)).map((style) => (
        <span key={style.translate} className={styles.place} style={style} />
      ))}
      {shown.map((chip, index) => {
        const { copy, label, life, n } = chip;
        const props = {
          className: styles.chip,
          style: slot(index + skipped),
          ...lookOf(chip),
          'data-n': n,
          'data-expired': life === 0,
        };
        const face = (
          <>
            {label}
            {life !== undefined && <i style={{ scale: `${life} 1` }} />}
          </>
        );
        return onOpen ? (
          <button
            key={copy}
            type="button"
            {...props}
            aria-label={`Open message ${label}`}
            aria-pressed={copy === opened}
            onClick={() => onOpen(copy)}
          >
            {face}
          </button>
        ) : (
          <span key={copy} {...props}>
            {face}
          </span>
        );
      })}
      {more > 0 && (
        <span className={styles.more} style={slot(skipped ? 0 : count)}>
          +{more}
        </span>
      )}
    </div>
  );
}
