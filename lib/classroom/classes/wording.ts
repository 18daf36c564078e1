// Uses nothing of the server, so client code may import it.
import { formatInstant, type Instant } from './format-instant.ts';

export const lessonRuleText = (rule: Instant, zone: string) =>
  rule === 'open' || rule === 'hidden' ? rule : `opening on ${formatInstant(rule, zone)}`;
