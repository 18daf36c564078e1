import type { Answer } from './answer.ts';
import type { Entry } from './fields.ts';

interface Lists {
  type?: string;
  options?: Entry[];
  items?: Entry[];
}

/** A piece of an answer in words: one of the question's own texts, or what stands between two. */
export type Piece = string | { written: string };

const between = (pieces: Piece[][], separator: string) => pieces.flatMap((each) => [separator, ...each]).slice(1);

export function piecesOf({ options, items }: Lists, answer: Answer | undefined): Piece[] {
  const textOf = (entries: Entry[] | undefined, id: string): Piece => {
    const written = entries?.find((entry) => entry.id === id)?.text;
    return written === undefined ? id : { written };
  };
  if (answer === undefined) return [];
  if (typeof answer === 'boolean') return [answer ? 'True' : 'False'];
  if (typeof answer === 'string') return [textOf(options, answer)];
  if (Array.isArray(answer)) {
    return between(
      answer.map((id) => [textOf(items ?? options, id)]),
      items ? ' → ' : '; ',
    );
  }
  const pairs = Object.entries(answer).map(([item, option]) => [
    textOf(items, item),
    ...(option ? [' → ', textOf(options, option)] : [', left unmatched']),
  ]);
  return between(pairs, '; ');
}

/** An answer on one line. Give it a drawn question with a stored answer, or a public one with a shown answer. */
export const answerText = (question: Lists, answer: Answer | undefined) =>
  piecesOf(question, answer)
    .map((piece) => (typeof piece === 'string' ? piece : piece.written))
    .join('')
    .trim()
    .replace(/\s+/g, ' ');
