import { type Experiment, emptyExperiment, type LiveSetting, movedTo } from '../../grader/live/experiment.ts';
import { counted } from '../../words/counted.ts';
import { Button } from '../kit/button.tsx';
import { Dialog } from '../kit/dialog.tsx';
import { Row, Stack } from '../kit/page.tsx';
import { EXAMPLE } from './example.ts';
import type { Work } from './link.ts';

/** Another release or size. With neither, it is only a new broker that is asked for. */
export type Change = Partial<Pick<LiveSetting, 'nodes' | 'release'>>;

interface ChangeDialogProps {
  change: Change | null;
  experiment: Experiment;
  onChoose(work: Partial<Work>): void;
  onClose(): void;
}

/** Asks before a broker is replaced. */
export function ChangeDialog({ change, experiment, onChoose, onClose }: ChangeDialogProps) {
  const { release, nodes } = change ?? {};
  const target = release ? `RabbitMQ ${release}` : nodes && (nodes === 1 ? 'one node' : 'three nodes');
  const moved = movedTo(experiment, change ?? {});
  const { length } = experiment.actions;
  const leftOut = length - moved.actions.length;
  const newSeed = () => Math.floor(Math.random() * 2 ** 32);
  return (
    <Dialog open={change !== null} onClose={onClose} title={target ? `Change to ${target}?` : 'Start a new broker?'}>
      <Stack>
        <p>
          {target && 'That takes a new broker. '}
          {length > 0
            ? `It can replay your ${counted(length, 'action')}, or it can start empty, which forgets them. Either way, your code stays.`
            : 'Nothing has been done to this one yet. Your code stays.'}
        </p>
        {nodes === 1 && (
          <p>
            In a replay, every program connects to node 1.
            {leftOut > 0 && ` It leaves out ${counted(leftOut, 'action')} on nodes 2 and 3.`}
          </p>
        )}
        <Row>
          {length > 0 && (
            <Button variant="primary" data-autofocus onClick={() => onChoose({ experiment: moved })}>
              {target ? `Replay on ${target}` : 'Replay'}
            </Button>
          )}
          <Button onClick={() => onChoose({ experiment: emptyExperiment({ ...moved, seed: newSeed() }) })}>
            Start empty
          </Button>
          <Button variant="ghost" onClick={onClose}>
            Cancel
          </Button>
        </Row>
        {!target && (
          <>
            <p>You can also go back to the example that the playground first shows. That replaces your code too.</p>
            <Row>
              <Button onClick={() => onChoose(EXAMPLE)}>Reset everything</Button>
            </Row>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
