// Numbers in a gradebook file, whose decimal mark may be a dot or a comma.

/** As Canvas reads one: the last comma or dot is the decimal mark. */
export function numberIn(cell: string): number | null {
  const text = cell.trim();
  return /^[\d.,]*\d(e[+-]?\d{1,2})?$/i.test(text)
    ? Number(text.replace(/[.,](?=.*[.,])/g, '').replace(',', '.'))
    : null;
}

/** `1,125` or `1.125`: a thousand and more in one country, and little over one in another. */
export const isAmbiguous = (text: string) => /^[1-9]\d{0,2}[.,]\d{3}$/.test(text);

/** A maximum as Blackboard writes it: with its thousands grouped, and with no zero at the end of a fraction. */
export function groupedNumberIn(written: string, isEnglish: boolean): number | null {
  const text = written.replace(/[ '’]/g, '');
  const whole = Number(text.replace(/[.,]/g, ''));
  if (!isAmbiguous(text)) return numberIn(text);
  if (text.endsWith('0')) return whole;
  if (!isEnglish) return null;
  return text.includes(',') ? whole : Number(text);
}
