import { ChevronDown, ChevronUp, ListOrdered, Mail, Terminal } from 'lucide-react';
import { type FocusEvent, type ReactNode, type Ref, useId, useMemo } from 'react';
import { formatCount } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { panelProps, type Tab, Tabs } from '../../kit/tabs.tsx';
import parts from '../parts/parts.module.css';
import type { Scene } from '../picture/scene.ts';
import { Console } from './console.tsx';
import styles from './details.module.css';
import { EventList } from './event-list.tsx';
import { MessageInspector } from './message-inspector.tsx';
import { MessageList, publishedIn } from './message-list.tsx';

export type DetailsTab = 'console' | 'messages' | 'events';

interface DetailsProps {
  /** For the panel, which can be given the focus. */
  ref: Ref<HTMLDivElement>;
  scene: Scene;
  /** How many writes the console has had by now. */
  written: number;
  tab: DetailsTab;
  onTab(tab: DetailsTab): void;
  onEvent(id: number): void;
  /** Beside the tabs. */
  children?: ReactNode;
}

const LEAST_PANEL_PX = 48;

/** A message may be picked from the picture while its story is still below the fold. */
function revealOutcome(story: HTMLElement | null): void {
  story?.querySelector('[data-tone]')?.scrollIntoView({ block: 'nearest' });
}

function Messages({ scene, onEvent }: Pick<DetailsProps, 'scene' | 'onEvent'>) {
  const { replay, selected, eventCount, onSelect } = scene;
  const message = replay.history.messages.get(selected ?? -1);
  if (replay.history.messages.size === 0) return <p className={parts.empty}>No message was published.</p>;
  return (
    <div className={styles.messages}>
      <MessageList history={replay.history} selected={selected} onSelect={onSelect} />
      <div key={selected} ref={revealOutcome} className={styles.story}>
        {message ? (
          <MessageInspector history={replay.history} message={message} eventCount={eventCount} onEvent={onEvent} />
        ) : (
          <p className={parts.empty}>Select a message, here or in the picture, to read what happened to it and why.</p>
        )}
      </div>
    </div>
  );
}

export function EnlargeButton({ enlarged, onClick }: { enlarged: boolean; onClick(): void }) {
  const [Icon, name] = enlarged ? [ChevronDown, 'More room for the picture'] : [ChevronUp, 'More room for the details'];
  return (
    <Button variant="ghost" size="small" iconOnly aria-label={name} title={name} onClick={onClick}>
      <Icon size={16} />
    </Button>
  );
}

export function Details({ ref, scene, written, tab, onTab, onEvent, children }: DetailsProps) {
  const panel = useId();
  const { history, log, live } = scene.replay;
  const tabs = useMemo(() => {
    const all = [
      ['console', Terminal, 'Console', log.output.length],
      ['messages', Mail, 'Messages', publishedIn(history).length],
      ['events', ListOrdered, 'Events', history.events.length],
    ] as const;
    return all.map(([id, Icon, name, count]): Tab<DetailsTab> => {
      const label = (
        <>
          <Icon size={14} aria-hidden /> {name} <span className={styles.count}>{formatCount(count)}</span>
        </>
      );
      return { id, label };
    });
  }, [history, log]);

  // A crowded picture may have left the panel no room to show what has the focus.
  function openIfShut({ currentTarget, target }: FocusEvent) {
    if (target !== currentTarget && currentTarget.clientHeight < LEAST_PANEL_PX) onTab(tab);
  }

  return (
    <div className={styles.details}>
      <div className={styles.tabs}>
        <Tabs label="Details of the run" panel={panel} tabs={tabs} selected={tab} onSelect={onTab} />
        {children}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: `panelProps` gives it a role */}
      <div ref={ref} tabIndex={-1} onFocus={openIfShut} {...panelProps(panel, tab)} className={styles.panel}>
        {tab === 'console' && <Console output={log.output} written={written} follow={live} />}
        {tab === 'messages' && <Messages scene={scene} onEvent={onEvent} />}
        {tab === 'events' && <EventList history={history} eventCount={scene.eventCount} onEvent={onEvent} />}
      </div>
    </div>
  );
}
