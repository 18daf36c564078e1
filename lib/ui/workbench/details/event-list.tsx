import { memo } from 'react';
import { describeEvent, toneOf } from '../../../grader/explain/describe-event.ts';
import { formatClock } from '../../../grader/explain/words.ts';
import type { History } from '../../../grader/history/history.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { ToneIcon } from '../parts/tone-icon.tsx';
import styles from './details.module.css';
import { PickList } from './pick-list.tsx';

interface EventListProps {
  history: History;
  eventCount: number;
  onEvent(id: number): void;
}

export const EventList = memo(function EventList({ history, eventCount, onEvent }: EventListProps) {
  function row(index: number) {
    const event = history.events[index];
    if (!event) return null;
    return (
      <>
        <span className={styles.time}>{formatClock(event.at)}</span>
        <ToneIcon tone={toneOf(event)} />
        <span className={styles.grow} data-ahead={index >= eventCount || undefined}>
          <InlineText text={describeEvent(history, event)} />
        </span>
        {event.site && <span className={styles.time}>line {event.site.line}</span>}
      </>
    );
  }
  return (
    <PickList label="Events" count={history.events.length} selected={eventCount - 1} onSelect={onEvent} row={row} />
  );
});
