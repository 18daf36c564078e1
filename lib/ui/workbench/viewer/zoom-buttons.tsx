import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import type { Zoom } from './use-framing.ts';
import styles from './viewer.module.css';

const BUTTONS = [
  ['further', ZoomOut, 'Zoom out'],
  ['fit', Scan, 'Fit the whole picture'],
  ['closer', ZoomIn, 'Zoom in'],
] as const;

export function ZoomButtons({ zoom }: { zoom: Zoom }) {
  return (
    <div className={styles.zoom}>
      {BUTTONS.map(([action, Icon, name]) => (
        <Button
          key={action}
          variant="ghost"
          size="small"
          iconOnly
          aria-label={name}
          title={name}
          aria-disabled={!zoom[action]}
          onClick={zoom[action]}
        >
          <Icon size={15} />
        </Button>
      ))}
    </div>
  );
}
