import { HardDrive, Server, Table2, Workflow } from 'lucide-react';
import { type KeyboardEvent, type RefObject, useId, useState } from 'react';
import { counted } from '../../../words/counted.ts';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { ClusterView } from '../picture/cluster-view.tsx';
import { FlowPicture, type FlowPictureProps } from '../picture/flow-picture.tsx';
import { heightOnScreen } from '../picture/framing.ts';
import { queuePlaces } from '../picture/graph.ts';
import { Legend } from '../picture/message-chip.tsx';
import { StorageView } from '../picture/storage-view.tsx';
import { TableView } from '../picture/table-view.tsx';
import { useFraming } from './use-framing.ts';
import { useRoom } from './use-room.ts';
import styles from './viewer.module.css';
import { ZoomButtons } from './zoom-buttons.tsx';

const VIEWS = [
  ['flow', Workflow, 'Flow'],
  ['storage', HardDrive, 'Storage'],
  ['cluster', Server, 'Cluster'],
  ['table', Table2, 'Table'],
] as const;

type View = (typeof VIEWS)[number][0];

/** The same at every moment of a run, or the timeline below would move while it is being dragged. */
function heightOf(view: Exclude<View, 'flow'>, queueCount: number): number {
  const rows = Math.max(1, queueCount);
  return { storage: 110 + rows * 110, cluster: 100 + rows * 66, table: 300 + rows * 30 }[view];
}

interface StageProps extends Omit<FlowPictureProps, 'framing'> {
  /** For the panel that holds the picture. */
  ref: RefObject<HTMLDivElement | null>;
  small?: boolean;
  fill?: boolean;
}

/** The broker at one moment, in whichever of its four views the reader picks. */
export function Stage({ ref, small, fill, ...props }: StageProps) {
  const panel = useId();
  const [chosen, setView] = useState<View>('flow');
  const { scene } = props;
  const tabs = VIEWS.filter(([id]) => id !== 'cluster' || scene.replay.history.nodeCount > 1).map(
    ([id, Icon, name]) => ({
      id,
      label: (
        <>
          <Icon size={14} aria-hidden /> {name}
        </>
      ),
    }),
  );
  const view = tabs.some((tab) => tab.id === chosen) ? chosen : 'flow';
  const room = useRoom(ref);
  const { framing, wantedHeight, zoom } = useFraming(scene.replay.graph, room, small, fill);
  const fits =
    framing && Math.floor(framing.layout.width * framing.scale) <= room.width && heightOnScreen(framing) <= room.height;
  const queueCount = queuePlaces(scene.replay.graph).length;
  const height = view === 'flow' ? wantedHeight : heightOf(view, queueCount);
  const leftOut = framing?.layout.leftOut ?? 0;

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (view !== 'flow' || ctrlKey || metaKey) return;
    const act = { '+': zoom.closer, '=': zoom.closer, '-': zoom.further, '0': zoom.fit }[key];
    act?.();
  }

  return (
    <>
      <div className={styles.views}>
        <Tabs<View> label="Views of the broker" panel={panel} tabs={tabs} selected={view} onSelect={setView} />
        <div className={styles.legend}>{(view === 'flow' || view === 'storage') && <Legend />}</div>
        {view === 'flow' && <ZoomButtons zoom={zoom} />}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: `panelProps` gives it a role */}
      <div
        ref={ref}
        {...panelProps(panel, view)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a tab panel, which the keyboard must be able to scroll
        tabIndex={0}
        className={styles.stage}
        data-crowded={queueCount > 3 || undefined}
        data-fits={(view === 'flow' && fits) || undefined}
        data-grows={height === undefined || undefined}
        style={{ height }}
        onKeyDown={onKeyDown}
      >
        {view === 'flow' && framing && <FlowPicture {...props} framing={framing} />}
        {view === 'storage' && <StorageView scene={scene} />}
        {view === 'cluster' && <ClusterView scene={scene} />}
        {view === 'table' && <TableView scene={scene} />}
      </div>
      {view === 'flow' && leftOut > 0 && (
        <p className={styles.leftOut}>Not drawn: {counted(leftOut, 'more place')}. The table has everything.</p>
      )}
    </>
  );
}
