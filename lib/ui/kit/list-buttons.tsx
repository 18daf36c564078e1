// The icon buttons beside an item of a list that can be edited.
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from './button.tsx';

/** `name` is the item's, for the button's label. */
type Props = ComponentProps<typeof Button> & { name: string };

export function MoveButton({ name, step, ...props }: Props & { step: 1 | -1 }) {
  return (
    <Button variant="ghost" size="small" iconOnly aria-label={`Move ${name} ${step === 1 ? 'down' : 'up'}`} {...props}>
      {step === 1 ? <ArrowDown size={16} /> : <ArrowUp size={16} />}
    </Button>
  );
}

export function RemoveButton({ name, ...props }: Props) {
  return (
    <Button variant="ghost" size="small" iconOnly aria-label={`Remove ${name}`} {...props}>
      <Trash2 size={16} />
    </Button>
  );
}
