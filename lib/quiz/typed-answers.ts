/** Undoes a phone's curly quotes, and other forms of plain characters. */
const straightened = (typed: string) => typed.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

/** A number as people type one: `60000`, `60,000`, `60 000`, `1,5`, `6e4`, with or without the question's unit. */
export function readNumber(typed: string, unit = ''): number | undefined {
  // Straightened, 2¹⁰ would read as 210. A unit may have such a power, after its letters.
  if (/^\P{L}*[⁰¹²³⁴-⁹]/u.test(typed)) return undefined;
  let text = straightened(typed).trim().toLowerCase().replace(/[−–]/, '-');
  const ending = straightened(unit).toLowerCase();
  if (ending && text.endsWith(ending)) text = text.slice(0, -ending.length).trim();
  if (/^[+-]?[1-9]\d{0,2}([, _']\d{3})+(\.\d+)?$/.test(text)) text = text.replace(/[, _']/g, '');
  else if (/^[+-]?[1-9]\d{0,2}(([. ]\d{3})+,\d+|(\.\d{3}){2,})$/.test(text)) text = text.replace(/[. ]/g, '');
  text = text.replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/.test(text) ? Number(text) : undefined;
}

const isQuoted = (text: string) => text.length >= 2 && '"\'`'.includes(text.charAt(0)) && text.at(-1) === text[0];

/** Sets aside what no one means to be judged on: extra spaces, curly quotes, and quotes around the whole. */
export function plainText(typed: string, caseSensitive: boolean): string {
  let text = straightened(typed).replace(/\s+/g, ' ').trim();
  while (isQuoted(text)) {
    text = text.slice(1, -1).trim();
    // The empty string is an answer, such as the name of the default exchange.
    if (text === '') return '""';
  }
  return caseSensitive ? text : text.toLowerCase();
}
