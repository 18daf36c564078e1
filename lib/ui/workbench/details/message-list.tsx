import { memo, useMemo } from 'react';
import { FATE_TONES } from '../../../grader/explain/endings.ts';
import type { Tone } from '../../../grader/explain/explanation.ts';
import { copyAt } from '../../../grader/history/broker-state.ts';
import type { History } from '../../../grader/history/history.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import { ChipFace, lookOf } from '../picture/message-chip.tsx';
import { bodyText } from './body-text.ts';
import styles from './details.module.css';
import { PickList } from './pick-list.tsx';

interface MessageListProps {
  history: History;
  selected: number | null;
  onSelect(message: MessageRecord): void;
}

const GRAVITY: Tone[] = ['bad', 'warn', 'plain', 'good'];

/** How the message stood at the end of the run. Of several copies, the one that fared worst speaks. */
function fateOf({ copies, events }: MessageRecord): [string, Tone] {
  const fates = copies.map((copy): [string, Tone] => {
    if (copy.ended) return [copy.ended.fate, FATE_TONES[copy.ended.fate]];
    return copyAt(copy, Number.POSITIVE_INFINITY).delivery ? ['unacked', 'warn'] : ['waiting', 'plain'];
  });
  for (const { type } of events) if (type !== 'confirmed') fates.push([type, type === 'replied' ? 'good' : 'bad']);
  return fates.sort((a, b) => GRAVITY.indexOf(a[1]) - GRAVITY.indexOf(b[1]))[0] ?? ['published', 'plain'];
}

export const publishedIn = (history: History) => [...history.messages.values()].filter((message) => !message.death);

export const MessageList = memo(function MessageList({ history, selected, onSelect }: MessageListProps) {
  const messages = useMemo(() => publishedIn(history), [history]);
  function row(index: number) {
    const message = messages[index];
    if (!message) return null;
    const [fate, tone] = fateOf(message);
    return (
      <>
        <ChipFace look={lookOf(message)} number={message.info.id} />
        <span className="visually-hidden">Message {message.info.id}</span>
        <span className={`${styles.grow} ${styles.preview}`}>{bodyText(message.info.body, 80).text}</span>
        <span className={styles.fate} data-tone={tone}>
          {fate}
        </span>
      </>
    );
  }
  return (
    <PickList
      label="Messages"
      count={messages.length}
      selected={messages.findIndex((message) => message.info.id === selected)}
      onSelect={(index) => messages[index] && onSelect(messages[index])}
      row={row}
    />
  );
});
