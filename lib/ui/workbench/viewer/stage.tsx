import { HardDrive, Server, Table2, Workflow } from 'lucide-react';
import { useId, useState } from 'react';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { ClusterView } from '../picture/cluster-view.tsx';
import { FlowPicture, type FlowPictureProps } from '../picture/flow-picture.tsx';
import { queuePlaces } from '../picture/graph.ts';
import { Legend } from '../picture/message-chip.tsx';
import { StorageView } from '../picture/storage-view.tsx';
import { TableView } from '../picture/table-view.tsx';
import styles from './viewer.module.css';

const VIEWS = [
  ['flow', Workflow, 'Flow'],
  ['storage', HardDrive, 'Storage'],
  ['cluster', Server, 'Cluster'],
  ['table', Table2, 'Table'],
] as const;

type View = (typeof VIEWS)[number][0];

/** The same at every moment of a run, or the timeline below would move while it is being dragged. */
function heightOf(view: View, queueCount: number): number | undefined {
  const rows = Math.max(1, queueCount);
  return { flow: undefined, storage: 110 + rows * 110, cluster: 100 + rows * 66, table: 300 + rows * 30 }[view];
}

/** The broker at one moment, in whichever of its four views the reader picks. */
export function Stage(props: FlowPictureProps) {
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
  return (
    <>
      <div className={styles.views}>
        <Tabs<View> label="Views of the broker" panel={panel} tabs={tabs} selected={view} onSelect={setView} />
        {(view === 'flow' || view === 'storage') && <Legend />}
      </div>
      <div
        {...panelProps(panel, view)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a tab panel, which the keyboard must be able to scroll
        tabIndex={0}
        className={styles.stage}
        style={{ height: heightOf(view, queuePlaces(scene.replay.graph).length) }}
      >
        {view === 'flow' && <FlowPicture {...props} />}
        {view === 'storage' && <StorageView scene={scene} />}
        {view === 'cluster' && <ClusterView scene={scene} />}
        {view === 'table' && <TableView scene={scene} />}
      </div>
    </>
  );
}
