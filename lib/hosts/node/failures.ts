const CAUSES: [sign: RegExp, words: string][] = [
  [/ENOSPC|SQLITE_FULL|disk is full|No space left/i, 'The server’s disk is full.'],
  [
    /ECONNREFUSED|Can't reach database|Connection terminated|database system is (shutting|starting)/i,
    'The database cannot be reached.',
  ],
];

/** Plain words for a failure that is the machine's, and that its keeper can mend. */
export function explainFailure(error: unknown): string | undefined {
  const { code, message, cause } = (error ?? {}) as NodeJS.ErrnoException;
  return CAUSES.find(([sign]) => sign.test(`${code} ${message}`))?.[1] ?? (cause ? explainFailure(cause) : undefined);
}
