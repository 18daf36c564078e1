import type { ScoreState } from '../../../classroom/lti/scores/states.ts';
import type { Tone } from '../../kit/status.tsx';

export const STATES: Record<ScoreState, { label: string; tone: Tone }> = {
  sent: { label: 'Sent', tone: 'good' },
  waiting: { label: 'Waiting', tone: 'info' },
  failed: { label: 'Failed', tone: 'bad' },
  differs: { label: 'Different', tone: 'warn' },
  withheld: { label: 'Not sent', tone: 'neutral' },
};

/** A page that shows them looks again this often, and sooner while scores are on their way. */
export const REFRESH_MS = { busy: 3000, idle: 15_000 };
