import { Play } from 'lucide-react';
import { useState } from 'react';
import { formatClock, formatDuration } from '../../grader/explain/words.ts';
import { labelOf } from '../../grader/live/action-steps.ts';
import { type LiveAction, startsPython } from '../../grader/live/actions.ts';
import type { Experiment } from '../../grader/live/experiment.ts';
import { counted } from '../../words/counted.ts';
import { Button } from '../kit/button.tsx';
import { InlineText } from '../kit/inline-text.tsx';
import { Row } from '../kit/page.tsx';
import { Scrollable } from '../kit/scrollable.tsx';
import styles from './offer.module.css';

function detailsOf(action: LiveAction): [title: string, text: string][] {
  const { kind: _kind, ...fields } = action;
  if (action.kind === 'start') return Object.entries({ [action.file]: '', ...action.files });
  if (action.kind === 'rabbitmqctl') return Object.entries(action.files);
  return Object.keys(fields).length > 1 ? [['', JSON.stringify(fields, null, 2)]] : [];
}

function ActionLine({ at, action }: { at: number; action: LiveAction }) {
  const [isOpen, setIsOpen] = useState(false);
  const details = detailsOf(action);
  const line = (
    <>
      <time>{formatClock(at)}</time>
      <span>
        <InlineText text={labelOf(action)} />
      </span>
    </>
  );
  if (details.length === 0) return <div className={styles.line}>{line}</div>;
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className={styles.line}>{line}</summary>
      {isOpen &&
        details.map(([title, text]) => (
          <pre key={title}>
            {title && <b>{title}</b>}
            {text}
          </pre>
        ))}
    </details>
  );
}

interface OfferProps {
  experiment: Experiment;
  onReplay(): void;
  onDecline(): void;
}

/** What a link holds, before any of it is run. */
export function Offer({ experiment, onReplay, onDecline }: OfferProps) {
  const { actions, clockMs, nodes, release } = experiment;
  const starts = actions.filter(({ action }) => action.kind === 'start');
  return (
    <div className={styles.offer}>
      <h2>This link holds an experiment</h2>
      <p>
        It has {counted(actions.length, 'action')} over {formatDuration(clockMs)}, on RabbitMQ {release} with{' '}
        {nodes === 1 ? 'one node' : 'three nodes'}. Nothing has been run yet.{' '}
        {starts.length > 0
          ? `Replaying it starts ${counted(starts.length, 'program')} in this page’s sandbox. Open a line below to read the code that it runs.`
          : 'It starts no programs.'}
        {starts.some(({ action }) => startsPython(action)) && ' It needs Python, which is a download of about 6 MB.'}
      </p>
      <Row>
        <Button variant="primary" onClick={onReplay}>
          <Play size={14} fill="currentColor" aria-hidden /> Replay the experiment
        </Button>
        <Button onClick={onDecline}>Use only the code</Button>
      </Row>
      <Scrollable label="The experiment’s actions" className={styles.actions}>
        <ol>
          {actions.map((timed, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
            <li key={index}>
              <ActionLine {...timed} />
            </li>
          ))}
        </ol>
      </Scrollable>
    </div>
  );
}
