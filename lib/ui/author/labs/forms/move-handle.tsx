// Moves an entry of a list: by dragging, by the arrow keys, or to a place chosen in a dialog.
import { GripVertical } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useRef } from 'react';
import { Button } from '../../../kit/button.tsx';
import { Dialog } from '../../../kit/dialog.tsx';
import { Select } from '../../../kit/field.tsx';
import { Row, Stack } from '../../../kit/page.tsx';
import { withFields } from '../../../kit/use-api.ts';
import styles from './forms.module.css';

/** Less is a click by an unsteady hand. */
const DRAG_PX = 5;

interface MoveHandleProps {
  name: string;
  index: number;
  /** Where it would land, for as long as it is dragged. */
  onDrag(to?: number): void;
  onMove(to: number): void;
  onChoose(): void;
}

export function MoveHandle({ name, index, onDrag, onMove, onChoose }: MoveHandleProps) {
  const drag = useRef<{ fromY: number; to?: number; isCancelled?: boolean }>(undefined);

  function follow({ currentTarget, clientY, pointerId }: PointerEvent<HTMLElement>) {
    const { current } = drag;
    if (!current || current.isCancelled || !currentTarget.hasPointerCapture(pointerId)) return;
    if (current.to === undefined && Math.abs(clientY - current.fromY) < DRAG_PX) return;
    const rows = [...(currentTarget.closest('ol')?.children ?? [])];
    const middles = rows.map((row) => row.getBoundingClientRect()).map(({ top, height }) => top + height / 2);
    current.to = middles.filter((middle, at) => at !== index && middle < clientY).length;
    // The next row comes into view, so that a long list scrolls under the pointer.
    if (current.to !== index)
      rows[current.to + Math.sign(current.to - index)]?.firstElementChild?.scrollIntoView({ block: 'nearest' });
    onDrag(current.to);
  }

  function cancel() {
    if (drag.current) drag.current.isCancelled = true;
    onDrag();
  }

  function drop() {
    const { to, isCancelled } = drag.current ?? {};
    onDrag();
    if (to !== undefined && !isCancelled) onMove(to);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === 'Escape') cancel();
    if (!step) return;
    event.preventDefault();
    onMove(index + step);
  }

  return (
    <Button
      variant="ghost"
      size="small"
      iconOnly
      className={styles.handle}
      data-handle
      aria-label={`Move ${name}`}
      aria-haspopup="dialog"
      title="Drag it, press the up or down arrow, or click to choose a place"
      onPointerDown={({ currentTarget, clientY, pointerId, button }) => {
        drag.current = button === 0 ? { fromY: clientY } : undefined;
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={follow}
      onPointerUp={drop}
      onPointerCancel={cancel}
      onKeyDown={onKeyDown}
      // A drag ends in a click too. One by the keyboard has no `detail`.
      onClick={({ detail }) => (detail === 0 || drag.current?.to === undefined) && onChoose()}
    >
      <GripVertical size={16} />
    </Button>
  );
}

interface MoveDialogProps {
  titles: string[];
  /** The entry that is being moved, if any. */
  from?: number;
  onMove(from: number, to: number): void;
  onClose(): void;
}

export function MoveDialog({ titles, from, onMove, onClose }: MoveDialogProps) {
  const names = titles.map((title) => `“${title.replaceAll('`', '').slice(0, 60)}”`);
  const others = names.filter((_, index) => index !== from);
  return (
    <Dialog open={from !== undefined} onClose={onClose} title={`Move ${names[from ?? 0]}`}>
      <form onSubmit={withFields(({ to }) => onMove(from ?? 0, Number(to)))}>
        <Stack>
          <Select label="Place" name="to" defaultValue={from} data-autofocus>
            {['First', ...others.map((name) => `After ${name}`)].map((place, to) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: an option is its place
              <option key={to} value={to}>
                {to + 1}. {place}
              </option>
            ))}
          </Select>
          <Row>
            <Button type="submit" variant="primary">
              Move
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
