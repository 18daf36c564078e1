import { host } from './host.ts';
import { partial } from './unavailable.ts';

type Format = [locales?: unknown, options?: object];

const localise = (kind: string, value: unknown, [locales, options]: Format) =>
  host.localise(JSON.stringify([kind, value, locales, options]));

const method = (kind: string) =>
  function (this: number | Date, ...format: Format) {
    return localise(kind, String(Number(this)), format);
  };

/** Intl's constructors work with or without `new`. */
const formatter = (make: (format: Format) => object) =>
  function construct(...format: Format) {
    return make(format);
  };

const showsTime = (options: object = {}) => ['hour', 'minute', 'second', 'timeStyle'].some((key) => key in options);

export function installLocale(): void {
  Object.assign(Number.prototype, { toLocaleString: method('number') });
  Object.assign(Date.prototype, {
    toLocaleString: method('dateTime'),
    toLocaleDateString: method('date'),
    toLocaleTimeString: method('time'),
  });
  Object.assign(String.prototype, {
    localeCompare(this: string, other: unknown, ...format: Format) {
      return localise('compare', [String(this), String(other)], format);
    },
  });
  const formatters = partial('Intl', {
    NumberFormat: formatter((format) => ({ format: (value: number) => localise('number', String(value), format) })),
    DateTimeFormat: formatter((format) => ({
      format: (value = new Date()) => localise(showsTime(format[1]) ? 'dateTime' : 'date', Number(value), format),
    })),
  });
  Object.assign(globalThis, { Intl: formatters });
}
