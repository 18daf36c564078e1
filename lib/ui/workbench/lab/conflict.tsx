import { Button } from '../../kit/button.tsx';
import type { LabWork } from '../../saving/use-lab-work.ts';
import type { Compared } from './comparison.tsx';
import styles from './workbench.module.css';

interface ConflictProps {
  conflict: NonNullable<LabWork['conflict']>;
  onCompare(compared: Compared): void;
}

export function Conflict({ conflict, onCompare }: ConflictProps) {
  return (
    <div className={styles.conflict}>
      <p role="alert">This lab was changed in another tab or on another device. Which version do you want?</p>
      <Button size="small" onClick={() => onCompare({ name: 'The other version', source: conflict.theirs })}>
        Compare
      </Button>
      <Button size="small" onClick={conflict.keepMine}>
        Keep this one
      </Button>
      <Button size="small" onClick={conflict.takeTheirs}>
        Take the other
      </Button>
    </div>
  );
}
