/** A number as people type one: `60000`, `60,000`, `60 000`, `1,5`, `6e4`, with or without the question's unit. */
export function readNumber(typed: string, unit = ''): number | undefined {
  let text = typed.normalize('NFKC').trim().toLowerCase().replace('−', '-');
  const ending = unit.normalize('NFKC').toLowerCase();
  if (ending && text.endsWith(ending)) text = text.slice(0, -ending.length).trim();
  if (/^[+-]?[1-9]\d{0,2}([, _']\d{3})+(\.\d+)?$/.test(text)) text = text.replace(/[, _']/g, '');
  else if (/^[+-]?[1-9]\d{0,2}([. ]\d{3})+,\d+$/.test(text)) text = text.replace(/[. ]/g, '');
  text = text.replace(',', '.');
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d{1,2})?$/.test(text) ? Number(text) : undefined;
}

/** Sets aside what no one means to be judged on: spacing, a phone's curly quotes, and quotes around the whole. */
export function plainText(typed: string, caseSensitive: boolean): string {
  const text = typed
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^(["'`])(.+)\1$/, '$2');
  return caseSensitive ? text : text.toLowerCase();
}
