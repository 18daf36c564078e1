/** Amounts of memory and disk, in the units of RabbitMQ's settings. */

const UNITS = new Map([
  ['', 1],
  ['kB', 1e3],
  ['MB', 1e6],
  ['GB', 1e9],
  ...['k', 'M', 'G'].flatMap((prefix, index) =>
    [prefix, `${prefix}iB`].map((unit) => [unit, 1024 ** (index + 1)] as const),
  ),
]);

export const SIZE_RULE = 'A size is a whole number of bytes, or of kB, MB, GB, kiB, MiB or GiB, such as 200MB.';

export function parseSize(text: string): number | undefined {
  const [, count, unit = ''] = /^(\d{1,20})([A-Za-z]*)$/.exec(text) ?? [];
  const bytes = Number(count) * (UNITS.get(unit) ?? Number.NaN);
  return Number.isNaN(bytes) ? undefined : bytes;
}
