import URL from 'core-js-pure/actual/url/index.js';
import URLSearchParams from 'core-js-pure/actual/url-search-params/index.js';

const PARTS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'searchParams',
  'hash',
] as const;

Object.defineProperty(URL.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  value(
    this: InstanceType<typeof URL>,
    _depth: number,
    options: object,
    inspect: (value: unknown, options: object) => string,
  ) {
    return `URL ${inspect(Object.fromEntries(PARTS.map((part) => [part, this[part]])), options)}`;
  },
});

Object.defineProperty(URLSearchParams.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  value(
    this: InstanceType<typeof URLSearchParams>,
    _depth: number,
    _options: object,
    inspect: (value: string) => string,
  ) {
    const pairs = Array.from(this, ([name, value]) => `${inspect(name)} => ${inspect(value)}`);
    return `URLSearchParams {${pairs.length > 0 ? ` ${pairs.join(', ')} ` : ''}}`;
  },
});

export const url = {
  URL,
  URLSearchParams,
  fileURLToPath: (address: unknown) => decodeURIComponent(new URL(String(address)).pathname),
  pathToFileURL: (path: string) => new URL(`file://${encodeURI(path)}`),
};

export const querystring = {
  escape: encodeURIComponent,
  unescape(text: string): string {
    try {
      return decodeURIComponent(text);
    } catch {
      return text;
    }
  },
  stringify: (values: Record<string, string>) => new URLSearchParams(values).toString().replaceAll('+', '%20'),
  parse(query: string): Record<string, string | string[]> {
    const values: Record<string, string | string[]> = Object.create(null);
    for (const [key, value] of new URLSearchParams(query))
      values[key] = key in values ? [values[key] ?? [], value].flat() : value;
    return values;
  },
};
