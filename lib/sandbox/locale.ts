// QuickJS has no locale data, so the host formats for it. Runs are in American English and UTC unless they say otherwise.

type Options = Record<string, unknown>;

const FORMATS: Record<string, (value: unknown, locales: string | string[], options: Options) => string | number> = {
  number: (value, locales, options) => Number(value).toLocaleString(locales, options),
  dateTime: (value, locales, options) => new Date(Number(value)).toLocaleString(locales, options),
  date: (value, locales, options) => new Date(Number(value)).toLocaleDateString(locales, options),
  time: (value, locales, options) => new Date(Number(value)).toLocaleTimeString(locales, options),
  compare: (pair, locales, options) =>
    Array.isArray(pair) ? String(pair[0]).localeCompare(String(pair[1]), locales, options) : 0,
};

/** `request` is JSON: the kind of format, the value, the locales and the options. */
export function localise(request: string): string | number {
  const [kind, value, locales, options] = JSON.parse(request);
  const format = Object.hasOwn(FORMATS, kind) ? FORMATS[kind] : undefined;
  if (!format) throw new RangeError(`There is no format called ${kind}`);
  // With a last resort of its own, so that an unknown locale does not fall back on the host's.
  const result = format(value, [locales ?? [], 'en-US'].flat(), { timeZone: 'UTC', ...options });
  // Hosts differ over this space before AM and PM.
  return typeof result === 'string' ? result.replaceAll('\u202f', ' ') : result;
}
