import { type LucideIcon, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { SourceFiles } from '../../sandbox/source.ts';
import { Button } from '../kit/button.tsx';
import { Tabs } from '../kit/tabs.tsx';
import styles from './controls.module.css';
import { FileDialog } from './file-dialog.tsx';

export interface FileBarProps {
  files: SourceFiles;
  onFiles(files: SourceFiles): void;
  path: string;
  onPath(path: string): void;
}

function Tool({ Icon, label, ...button }: { Icon: LucideIcon; label: string; disabled?: boolean; onClick(): void }) {
  return (
    <Button variant="ghost" size="small" iconOnly aria-label={label} title={label} {...button}>
      <Icon size={15} />
    </Button>
  );
}

/** A tab for each file, and the ways to add one, remove one and bring it back. `panel` is the editor's id. */
export function FileBar({ panel, files, onFiles, path, onPath }: FileBarProps & { panel: string }) {
  const [isAdding, setIsAdding] = useState(false);
  const [removed, setRemoved] = useState<{ name: string; text: string }[]>([]);
  const tabs = Object.keys(files).map((name) => ({ id: name, label: name }));
  const lastRemoved = removed.findLast(({ name }) => !Object.hasOwn(files, name));

  function add(name: string, text: string) {
    onFiles({ ...files, [name]: text });
    onPath(name);
    setIsAdding(false);
  }

  function remove() {
    const { [path]: text = '', ...rest } = files;
    onFiles(rest);
    setRemoved([...removed, { name: path, text }]);
  }

  return (
    <div className={styles.tabs}>
      <Tabs label="Files" panel={panel} tabs={tabs} selected={path} onSelect={onPath} />
      {lastRemoved && (
        <Tool
          Icon={Undo2}
          label={`Bring back ${lastRemoved.name}`}
          onClick={() => add(lastRemoved.name, lastRemoved.text)}
        />
      )}
      <Tool Icon={Trash2} label={`Remove ${path}`} disabled={tabs.length === 1} onClick={remove} />
      <Tool Icon={Plus} label="Add a file" onClick={() => setIsAdding(true)} />
      <FileDialog open={isAdding} files={files} onAdd={add} onClose={() => setIsAdding(false)} />
    </div>
  );
}
