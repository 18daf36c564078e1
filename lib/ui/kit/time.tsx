import { formatInstant, type Instant } from '../../classroom/classes/format-instant.ts';

export function Time({ at, zone }: { at: Instant; zone: string }) {
  return (
    // A browser may know a zone by a newer short name than the server does.
    <time dateTime={new Date(at).toISOString()} title={zone} suppressHydrationWarning>
      {formatInstant(at, zone)}
    </time>
  );
}
