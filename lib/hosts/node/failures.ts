// Failures that are the machine's, and that its keeper can mend. Codes come from Node, Prisma (P1001) and PostgreSQL (53100).

export interface Failure {
  kind: 'disk' | 'readOnly' | 'unreachable' | 'busy';
  words: string;
}

/** The first that fits. Only what has no code of its own is known by its message. */
const KNOWN: (Failure & { code?: RegExp; message?: RegExp })[] = [
  {
    kind: 'disk',
    words: 'The server’s disk lost a write, so Warren must be started again.',
    message: /^The disk did not take a write/,
  },
  { kind: 'disk', words: 'The database’s disk is full.', code: /^53100$/ },
  {
    kind: 'disk',
    words: 'The server’s disk is full.',
    code: /^(ENOSPC|EDQUOT)$/,
    message: /SQLITE_FULL|disk is full|No space left/,
  },
  {
    kind: 'disk',
    words: 'The server cannot write to its disk, which may be full.',
    code: /^(EIO|EFBIG|EROFS|58030)$/,
    message: /disk I\/O error|unable to open database file/,
  },
  {
    kind: 'readOnly',
    words: 'The database is read-only, so nothing can be saved.',
    code: /^25006$/,
    message: /attempt to write a readonly database/,
  },
  {
    kind: 'busy',
    words: 'The database is too busy to answer.',
    code: /^(P(1008|2024|2034|2037)|53[234]00|55P03|57014|SQLITE_BUSY\w*)$/,
    message: /database is locked/,
  },
  {
    kind: 'unreachable',
    words: 'The database cannot be reached.',
    // With FATAL or PANIC, PostgreSQL ends or refuses a connection, whatever its reason.
    code: /^(P10(0[0-3]|1[017])|FATAL|PANIC|08\w{3}|28\w{3}|3D000|57P0\d|E(CONNREFUSED|CONNRESET|TIMEDOUT|PIPE|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH))$/,
    message: /Connection terminated|timeout exceeded when trying to connect|is not queryable|connect ENOENT/,
  },
  // A transaction could not start or finish in time, which either of the last two can cause.
  { kind: 'busy', words: 'The database did not answer in time.', code: /^P2028$/ },
];

/** What Node says when a request to another site, or from a browser, fails with one of a socket's codes. */
const OF_HTTP = /^(fetch failed|terminated|aborted)$/;

/** The error, and those that it wraps. */
function layersOf(error: unknown): Record<string, unknown>[] {
  if (typeof error !== 'object' || error === null) return [];
  const { cause, meta } = error as { cause?: unknown; meta?: { driverAdapterError?: unknown } };
  return [error as Record<string, unknown>, ...layersOf(cause ?? meta?.driverAdapterError)];
}

export function failureIn(error: unknown): Failure | undefined {
  const layers = layersOf(error);
  const has = (sign: RegExp | undefined, ...fields: string[]) =>
    sign && layers.some((layer) => fields.some((field) => typeof layer[field] === 'string' && sign.test(layer[field])));
  if (has(OF_HTTP, 'message')) return undefined;
  return KNOWN.find(({ code, message }) => has(code, 'code', 'originalCode', 'severity') || has(message, 'message'));
}

export const explainFailure = (error: unknown) => failureIn(error)?.words;
