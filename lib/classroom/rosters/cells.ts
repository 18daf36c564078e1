// What a cell means, without what spreadsheets and people put around it.

const NOTHING = /^(-+|—|–|#?n\/a|null|\(?none\)?|\?+)$/i;

/** Far over what any field may hold, so what is cut is refused anyway. Normalising a longer run of accents is slow. */
const LONGEST_READ = 1000;

export function cleaned(cell: string | undefined): string {
  return (cell ?? '')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_READ)
    .normalize('NFC')
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[\d=+@-])/, '');
}

/** For any column but a name, as Null and None are real names. */
export const valueIn = (cell: string | undefined): string | null => {
  const text = cleaned(cell);
  return text && !NOTHING.test(text) ? text : null;
};

/** Brightspace puts `#` before each id and login, so that a spreadsheet keeps them as text. */
export const withoutHash = (text: string) => text.replace(/^#(?=[^\s!?#]+$)/, '');

export const isEmail = (text: string) =>
  text.length <= 254 && /^[^\s@<>(),;:"]+@[^\s@<>(),;:".]+(\.[^\s@<>(),;:".]+)+$/.test(text);

/** Takes apart `Ada Lovelace <ada@example.edu>`, as mail programs write it, with or without the name or brackets. */
export function splitAddress(text: string): { name: string; email: string } | undefined {
  if (text.length > 500) return undefined;
  const words = text.split(/[ <>()]+/).map((word) => word.replace(/^mailto:|[,;]$/gi, ''));
  const emails = words.filter(isEmail);
  const [email] = emails;
  if (!email || emails.length > 1) return undefined;
  const name = text.replace(email, '').replace(/mailto:|<>|\(\)/gi, '');
  return { name: name.replace(/^[\s",;:-]+|[\s",;:-]+$/g, ''), email };
}

export const isBlank = (row: string[]) => row.every((cell) => !cell.trim());
