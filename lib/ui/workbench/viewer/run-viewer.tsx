'use client';

import {
  type Ref,
  useCallback,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { CallSite } from '../../../broker/events.ts';
import { siteBehind } from '../../../grader/explain/blame.ts';
import { messageOf } from '../../../grader/explain/describe-event.ts';
import { messageNumber } from '../../../grader/explain/words.ts';
import { brokerStateAt } from '../../../grader/history/broker-state.ts';
import type { MessageRecord } from '../../../grader/history/records.ts';
import { Details, type DetailsTab, EnlargeButton } from '../details/details.tsx';
import { type TopicLinks, Topics } from '../parts/explained.tsx';
import parts from '../parts/parts.module.css';
import type { Scene } from '../picture/scene.ts';
import type { Replay } from '../replay.ts';
import type { Flag } from '../timeline/marks.ts';
import { countWhile, eventCountAt, paceOf, positionOfMoment } from '../timeline/schedule.ts';
import { Timeline } from '../timeline/timeline.tsx';
import { usePlayback } from '../timeline/use-playback.ts';
import { Caption } from './caption.tsx';
import { Stage } from './stage.tsx';
import { useInView } from './use-in-view.ts';
import styles from './viewer.module.css';

export interface RunViewerHandle {
  /** Goes to an event, opens its message's story if it has one, and takes the focus. */
  show(event: number): void;
}

export interface RunViewerProps {
  /** From `replayOf(log)`. A new one opens at its end, unless it is live. */
  replay: Replay;
  topics?: TopicLinks;
  /** More moments to mark on the timeline. Keep the array the same between renders. */
  flags?: Flag[];
  /** For the prose: a tighter picture, and no details until a message is selected. */
  small?: boolean;
  /** Fills the height of its parent, in place of taking what it needs. */
  fill?: boolean;
  /** Plays each new run once, and only while its picture is in view. Not if the reader prefers reduced motion. */
  autoplay?: boolean;
  /** The event at which a new run opens, paused, in place of playing. */
  opensAt?: number;
  /** The line behind the event on show, whenever that changes. `unasked` is true while the run plays by itself. */
  onSite?(site: CallSite | null, unasked: boolean): void;
  /** The reader asked to be taken to a line. */
  onOpenSite?(site: CallSite): void;
  ref?: Ref<RunViewerHandle>;
}

const NO_FLAGS: Flag[] = [];
const NO_TOPICS: TopicLinks = {};

/** The picture, the timeline and the details of one run. */
export function RunViewer(props: RunViewerProps) {
  const { replay, topics = NO_TOPICS, flags = NO_FLAGS, small, fill, autoplay, opensAt = -1, onOpenSite } = props;
  const { history, schedule, log, live } = replay;
  const root = useRef<HTMLElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const details = useRef<HTMLDivElement>(null);
  const inView = useInView(stage);
  const playback = usePlayback(
    schedule,
    live,
    autoplay && inView && history.messages.size > 0,
    schedule.positions[opensAt],
  );
  const { position, playing, seek } = playback;
  const [selected, setSelected] = useState<number | null>(null);
  const [chosenTab, setTab] = useState<DetailsTab>();
  // Each run starts with the room given to its picture.
  const [enlargedFor, setEnlargedFor] = useState<Replay | 'live'>();
  const run = live ? 'live' : replay;
  const enlarged = enlargedFor === run;

  const eventCount = eventCountAt(schedule, position);
  const brokerState = useMemo(() => brokerStateAt(history, eventCount), [history, eventCount]);
  const openTab = useCallback(
    (tab: DetailsTab) => {
      setTab(tab);
      setEnlargedFor(run);
    },
    [run],
  );
  const onSelect = useCallback(
    (message: MessageRecord) => {
      // In less room, the picture may no longer draw the message that was pressed.
      if (fill && !enlarged && stage.current?.contains(document.activeElement)) details.current?.focus();
      setSelected(messageNumber(message));
      openTab('messages');
    },
    [openTab, fill, enlarged],
  );
  const scene = useMemo(
    (): Scene => ({ replay, eventCount, brokerState, selected, onSelect }),
    [replay, eventCount, brokerState, selected, onSelect],
  );
  const goTo = useCallback((id: number) => seek(schedule.positions[id] ?? schedule.length), [seek, schedule]);
  const explain = useCallback(
    (id: number) => {
      goTo(id);
      const message = history.events[id] && messageOf(history, history.events[id]);
      if (message) onSelect(message);
    },
    [goTo, history, onSelect],
  );
  useImperativeHandle(props.ref, () => ({
    show(id) {
      explain(id);
      root.current?.focus({ preventScroll: true });
      root.current?.scrollIntoView({ block: 'nearest' });
    },
  }));

  // While it plays, events that pass in a blink are left out of the caption.
  let shown = eventCount - 1;
  for (let quiet = history.events[shown]; playing && quiet && paceOf(quiet) === 'quiet'; )
    quiet = history.events[--shown];
  const event = position < schedule.length || live ? history.events[shown] : undefined;
  const onSite = useEffectEvent((site: CallSite | null) => props.onSite?.(site, playback.unasked));
  const site = (event && siteBehind(history, event)) ?? null;
  useEffect(() => onSite(site), [site]);

  const written = countWhile(
    log.output,
    (line) => line.eventCount <= eventCount && positionOfMoment(schedule, line) <= position,
  );
  const tab = chosenTab ?? (log.output.length > 0 || live ? 'console' : 'messages');
  return (
    <Topics value={topics}>
      <section
        ref={root}
        tabIndex={-1}
        aria-label="The run"
        className={`${styles.viewer} ${parts.tones}`}
        data-fill={fill || undefined}
        data-small={small || undefined}
        data-live={live || undefined}
        data-enlarged={enlarged || undefined}
      >
        <Stage ref={stage} scene={scene} position={position} moving={playback.moving} small={small} fill={fill} />
        <div className={styles.controls}>
          <Caption scene={scene} event={event} site={site} playing={playing} onOpenSite={onOpenSite} />
          <Timeline replay={replay} playback={playback} flags={flags} onMark={explain} />
        </div>
        {(!small || selected !== null) && (
          <Details ref={details} scene={scene} written={written} tab={tab} onTab={openTab} onEvent={goTo}>
            {fill && <EnlargeButton enlarged={enlarged} onClick={() => setEnlargedFor(enlarged ? undefined : run)} />}
          </Details>
        )}
      </section>
    </Topics>
  );
}
