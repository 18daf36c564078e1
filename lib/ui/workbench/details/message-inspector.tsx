'use client';

import { memo, useMemo } from 'react';
import type { PlainTable } from '../../../broker/events.ts';
import { type Chapter, lifeStory } from '../../../grader/explain/life-story.ts';
import { formatBytes, formatClock, formatValue, messageNumber } from '../../../grader/explain/words.ts';
import type { History } from '../../../grader/history/history.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import { counted } from '../../../words/counted.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import { Explained } from '../parts/explained.tsx';
import { ToneIcon } from '../parts/tone-icon.tsx';
import { bodyText } from './body-text.ts';
import styles from './inspector.module.css';

export interface MessageInspectorProps {
  history: History;
  message: MessageRecord;
  /** Chapters from here on have not happened yet. */
  eventCount: number;
  onEvent(id: number): void;
}

const MOST_OUTCOMES = 4;
/** A message in a requeue loop has thousands of chapters, of which the first and last tell the story. */
const CHAPTERS_AT_EACH_END = 20;

function Fields({ title, fields }: { title: string; fields: PlainTable }) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (entries.length === 0) return null;
  return (
    <>
      <p className={`eyebrow ${styles.title}`}>{title}</p>
      <dl className={styles.fields}>
        {entries.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatValue(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Contents({ message }: { message: MessageRecord }) {
  const { body, exchange, routingKey, properties } = message.info;
  const { headers = {}, ...rest } = properties;
  const { text, binary } = bodyText(body);
  return (
    <>
      <p className={`eyebrow ${styles.title}`}>
        Body <small>{formatBytes(body.length) + (binary ? ', not text' : '')}</small>
      </p>
      <pre className={styles.body}>{text || '(empty)'}</pre>
      <Fields title={message.death ? 'Routing, as a dead letter' : 'Routing'} fields={{ exchange, routingKey }} />
      <Fields title="Properties" fields={rest} />
      <Fields title="Headers" fields={headers} />
    </>
  );
}

/** The message as it was at that moment: dead-lettering changes its routing and headers. */
function generationAt(message: MessageRecord, eventCount: number): MessageRecord {
  let current = message;
  while (current.death && current.published.id >= eventCount) current = current.death.message;
  for (;;) {
    const next = current.deadLetters.find(({ published }) => published.id < eventCount);
    if (!next) return current;
    current = next;
  }
}

/** Why a message ended as it did, its whole life, and what it holds. */
export const MessageInspector = memo(function MessageInspector(props: MessageInspectorProps) {
  const { history, message, eventCount, onEvent } = props;
  const { outcomes, chapters } = useMemo(() => lifeStory(history, message), [history, message]);
  const skipped = Math.max(0, chapters.length - 2 * CHAPTERS_AT_EACH_END);
  const verdicts = outcomes.slice(0, MOST_OUTCOMES);

  const tell = (chapter: Chapter) => (
    <li key={chapter.event.id} data-ahead={chapter.event.id >= eventCount || undefined}>
      <ToneIcon tone={chapter.tone} />
      <button type="button" title="Go to this moment" onClick={() => onEvent(chapter.event.id)}>
        <span>
          <InlineText text={chapter.title} />
        </span>
        <small>{formatClock(chapter.event.at)}</small>
      </button>
      {chapter.why && !verdicts.includes(chapter) && <Explained why={chapter.why} />}
    </li>
  );

  return (
    <section className={styles.inspector} aria-label={`Message ${messageNumber(message)}`}>
      {verdicts.map(({ event, title, tone, why }) => (
        <div key={event.id} className={styles.outcome} data-tone={tone}>
          <strong>
            Message {messageNumber(message)}: <InlineText text={title.charAt(0).toLowerCase() + title.slice(1)} />
          </strong>
          {why && <Explained why={why} />}
        </div>
      ))}
      <p className={`eyebrow ${styles.title}`}>Its life</p>
      <ol className={styles.life}>
        {chapters.slice(0, CHAPTERS_AT_EACH_END).map(tell)}
        {skipped > 0 && <li className={styles.skipped}>and {counted(skipped, 'more step')}</li>}
        {chapters.slice(CHAPTERS_AT_EACH_END + skipped).map(tell)}
      </ol>
      <Contents message={generationAt(message, eventCount)} />
    </section>
  );
});
