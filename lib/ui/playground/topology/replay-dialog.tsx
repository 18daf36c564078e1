import { useMemo, useRef } from 'react';
import { KINDS, type KindId } from '../../../topology/probe/kinds.ts';
import type { Case, ProbeReplay } from '../../../topology/probe/probe.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Explained, type TopicLinks } from '../../workbench/parts/explained.tsx';
import { replayOf } from '../../workbench/replay.ts';
import { RunViewer, type RunViewerHandle } from '../../workbench/viewer/run-viewer.tsx';
import { Waiting } from '../waiting.tsx';
import styles from './topology.module.css';

export interface Replayed {
  kind: KindId;
  of: Case;
}

function Player({ played: { title, note, log }, topics }: { played: ProbeReplay; topics: TopicLinks }) {
  const replay = useMemo(() => replayOf(log), [log]);
  const viewer = useRef<RunViewerHandle>(null);
  return (
    <div className={styles.replay}>
      <div>
        <h3>{title}</h3>
        <ol>
          {log.steps.map(({ label, ended }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
            <li key={index}>
              <button type="button" onClick={() => viewer.current?.show(ended.eventCount - 1)}>
                <InlineText text={label} />
              </button>
            </li>
          ))}
        </ol>
        <p>The picture shows only the part that these messages can reach. {note}</p>
      </div>
      <RunViewer ref={viewer} replay={replay} topics={topics} autoplay />
    </div>
  );
}

interface ReplayDialogProps {
  asked: Replayed;
  played: ProbeReplay | null;
  topics: TopicLinks;
  onClose(): void;
}

export function ReplayDialog({ asked, played, topics, onClose }: ReplayDialogProps) {
  const { title, happens, topic } = KINDS[asked.kind];
  return (
    <Dialog open shape="wide" title={`${asked.of.name}: ${title}`} onClose={onClose}>
      <div className={styles.why}>
        <Explained why={{ text: [happens, asked.of.detail].join(' '), topic }} />
      </div>
      {played ? <Player played={played} topics={topics} /> : <Waiting text="Playing it again…" />}
    </Dialog>
  );
}
