import { rounded, STATUS_WORDS, type Standing } from './standing.ts';

/** A share from 0 to 1, as "67%". */
export const percentText = (share: number | null) => (share === null ? '–' : `${Math.round(share * 100)}%`);

export const outOf = (points: number, maxPoints: number) => `${rounded(points)} / ${rounded(maxPoints)}`;

export const excerpt = (text: string, most = 80) => {
  const line = [...text.replace(/\s+/g, ' ').trim()];
  return line.length > most
    ? `${line
        .slice(0, most)
        .join('')
        .replace(/ \S{0,15}$/, '')}…`
    : line.join('');
};

/** `7.5 / 10`, or the status in words. */
export const standingText = ({ status, points, maxPoints }: Standing) =>
  points === null ? STATUS_WORDS[status] : outOf(points, maxPoints);
