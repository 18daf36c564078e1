import type { BrokerEvent, CallSite } from '../../../broker/events.ts';
import { describeEvent, messageOf, toneOf } from '../../../grader/explain/describe-event.ts';
import { InlineText } from '../../kit/inline-text.tsx';
import parts from '../parts/parts.module.css';
import { SiteLink } from '../parts/site-link.tsx';
import { ToneIcon } from '../parts/tone-icon.tsx';
import type { Scene } from '../picture/scene.ts';
import styles from './viewer.module.css';

interface CaptionProps {
  scene: Scene;
  /** None at the very start and the very end. */
  event: BrokerEvent | undefined;
  site: CallSite | null;
  playing: boolean;
  onOpenSite?(site: CallSite): void;
}

/** What is happening, in one sentence, with the way to its line and its message. */
export function Caption({ scene, event, site, playing, onOpenSite }: CaptionProps) {
  const { history, live } = scene.replay;
  const message = event && messageOf(history, event);
  const ending = live ? 'Nothing has happened yet.' : 'The run is over. Replay it, or drag the timeline to any moment.';
  const isStarting = history.events.length > 0 && (scene.eventCount === 0 || (playing && !live));
  const resting = isStarting ? 'The start of the run.' : ending;
  return (
    <div className={styles.caption}>
      <ToneIcon tone={event ? toneOf(event) : 'plain'} />
      <p aria-live={playing ? 'off' : 'polite'}>
        <InlineText text={event ? describeEvent(history, event) : resting} />
      </p>
      {!playing && message && (
        <button type="button" className={parts.shortcut} onClick={() => scene.onSelect(message)}>
          Why?
        </button>
      )}
      {!playing && site && <SiteLink site={site} onOpen={onOpenSite} />}
    </div>
  );
}
