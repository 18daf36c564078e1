import { counted } from '../../words/counted.ts';
import { asLine } from '../remark.ts';
import type { Ruling } from './referee.ts';

const LABELS = { same: 'ok', different: 'error', unplayed: 'note' };

export const describeRuling = ({ play, result, message }: Ruling) => asLine(play, LABELS[result], message);

export function describeRulings(rulings: Ruling[], broker: string): string {
  const played = rulings.filter(({ result }) => result !== 'unplayed');
  const count = (kind: string) => counted(played.filter(({ play }) => play.kind === kind).length, kind);
  const different = played.filter(({ result }) => result === 'different').length;
  const verdict = different === 0 ? 'no difference' : `${different} went differently`;
  const unplayed = rulings.length - played.length;
  const rest = unplayed > 0 ? ` ${unplayed} could not be played there.` : '';
  return `Played ${count('lab')} and ${count('example')} on ${broker}: ${verdict}.${rest}`;
}
