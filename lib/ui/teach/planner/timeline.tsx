// A term as rows under one axis of weeks. The bars repeat what each row says in words.
import type { CSSProperties, ReactNode } from 'react';
import { counted } from '../../../words/counted.ts';
import { type Dated, datesText, dayAt, namesOfDay, type Week } from './calendar.ts';
import styles from './timeline.module.css';

export interface TimelineItem extends Dated {
  key: string;
  look: 'lesson' | 'test';
  title: ReactNode;
  /** Such as its time limit. */
  detail: string;
  releases?: string[];
  isDraft: boolean;
}

interface TimelineProps<Item> {
  weeks: Week<Item>[];
  zone: string;
  now: number;
  /** It stays in view above the axis. */
  toolbar?: ReactNode;
  /** For a place beside a form: the dates go under each title. */
  isNarrow?: boolean;
  isSelected?(item: Item): boolean;
  before?(item: Item): ReactNode;
  after?(item: Item): ReactNode;
  beforeWeek?(week: Week<Item>, name: string): ReactNode;
  afterWeek?(week: Week<Item>, name: string): ReactNode;
}

const MOST_LABELS = 7;
const MOST_LINES = 60;

function scaleOf(weeks: Week<TimelineItem>[], zone: string) {
  const starts = weeks.flatMap(({ start }) => start ?? []);
  const ends = weeks
    .flatMap(({ items }) => items)
    .flatMap(({ dueAt, closesAt, releases = [] }) => [dueAt, closesAt, ...releases])
    .flatMap((at) => (at ? dayAt(at, zone) : []));
  const first = starts[0] ?? 0;
  const count = Math.ceil((Math.max(first + 7, ...starts.map((day) => day + 7), ...ends) - first) / 7);
  const place = (at: string | number) => (dayAt(at, zone) - first) / (7 * count);
  return { first, count, place, isEmpty: starts.length === 0 };
}

type Scale = ReturnType<typeof scaleOf>;

const percent = (share: number) => `${(100 * Math.min(1, Math.max(0, share))).toFixed(2)}%`;
const between = (from: number, to: number) => ({ left: percent(from), right: percent(1 - to) });

function Bars({ item, scale: { place } }: { item: TimelineItem; scale: Scale }) {
  const { opensAt, dueAt, closesAt, releases = [], look, isDraft } = item;
  const deadline = dueAt ?? closesAt;
  const due = deadline ? place(deadline) : 1;
  return (
    <div className={styles.track} data-look={look} aria-hidden="true">
      {deadline && deadline !== closesAt && (
        <i className={styles.late} style={between(due, closesAt ? place(closesAt) : 1)} />
      )}
      <i className={styles.bar} data-draft={isDraft || undefined} style={between(opensAt ? place(opensAt) : 0, due)} />
      {[...new Set(releases)].map((at) => (
        <i key={at} className={styles.release} style={{ left: percent(place(at)) }} />
      ))}
    </div>
  );
}

function Axis({ scale: { first, count } }: { scale: Scale }) {
  const step = Math.ceil(count / MOST_LABELS);
  const labelled = Array.from({ length: Math.floor(count / step) }, (_, n) => n * step);
  return (
    <div className={`${styles.row} ${styles.axis}`} aria-hidden="true">
      <div className={styles.track}>
        {labelled.map((week) => (
          <span key={week} style={{ left: percent(week / count) }}>
            {namesOfDay(first + 7 * week).date}
          </span>
        ))}
      </div>
    </div>
  );
}

function Legend({ hasToday }: { hasToday: boolean }) {
  return (
    <p className={styles.legend} aria-hidden="true">
      <span data-look="lesson">
        <i className={styles.bar} /> Lesson or lab
      </span>
      <span data-look="test">
        <i className={styles.bar} /> Test
      </span>
      <span>
        <i className={styles.bar} data-draft /> Draft
      </span>
      <span>
        <i className={styles.late} /> Late work
      </span>
      <span>
        <i className={styles.release} /> Release
      </span>
      {hasToday && (
        <span>
          <i className={styles.today} /> Now
        </span>
      )}
    </p>
  );
}

export function Timeline<Item extends TimelineItem>(props: TimelineProps<Item>) {
  const { weeks, zone, now, toolbar, isNarrow, isSelected, before, after, beforeWeek, afterWeek } = props;
  const scale = scaleOf(weeks, zone);
  const today = scale.place(now);
  const hasToday = !scale.isEmpty && today >= 0 && today <= 1;
  const style = { '--weeks': scale.count > MOST_LINES ? 1 : scale.count, '--today': hasToday ? percent(today) : '-9%' };
  return (
    <div className={styles.timeline} data-narrow={isNarrow || undefined} style={style as CSSProperties}>
      <div className={styles.top}>
        {toolbar}
        {!scale.isEmpty && <Axis scale={scale} />}
      </div>
      {weeks.map((week, index) => {
        const { start, items } = week;
        const name = start === null ? 'No dates' : `Week ${(start - scale.first) / 7 + 1}`;
        const free = start === null ? 0 : (start - (weeks[index - 1]?.start ?? start)) / 7 - 1;
        return (
          <section key={start} aria-label={name}>
            {free > 0 && <p className={styles.free}>{counted(free, 'week')} with no new work</p>}
            <div className={styles.week}>
              {beforeWeek?.(week, name)}
              <h2>
                {name}{' '}
                {start !== null && (
                  <span>
                    {namesOfDay(start).date} – {namesOfDay(start + 6).date}
                  </span>
                )}
              </h2>
              {afterWeek?.(week, name)}
            </div>
            <ul>
              {items.map((item) => (
                <li key={item.key} className={styles.row} data-selected={isSelected?.(item) || undefined}>
                  {before && <div className={styles.before}>{before(item)}</div>}
                  <div className={styles.words}>
                    <div>
                      <strong>{item.title}</strong> <span>{item.detail}</span>
                    </div>
                    <span>{datesText(item, zone)}</span>
                  </div>
                  {!scale.isEmpty && <Bars item={item} scale={scale} />}
                  {after && <div className={styles.after}>{after(item)}</div>}
                </li>
              ))}
            </ul>
          </section>
        );
      })}
      <Legend hasToday={hasToday} />
    </div>
  );
}
