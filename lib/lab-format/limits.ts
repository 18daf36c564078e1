/** What one lab.yaml may ask for. docs/reference/lab-format.md lists the main ones. */
export const LIMITS = {
  /** Characters in a name or a label, in a longer text, and in a formula. */
  line: 500,
  text: 20_000,
  formula: 300,
  /** Levels of nesting, and values and characters in all, once aliases are written out. */
  depth: 20,
  values: 20_000,
  characters: 500_000,
  data: 100,
  ranges: 12,
  /** Steps in a story, a peer's actions and a goal's checks, once `forEach` is written out. */
  entries: 500,
  /** Each start of a student's program has a sandbox in memory. */
  starts: 30,
  goals: 30,
  hiddenSets: 5,
  /** Entries of a list. */
  items: 2000,
  /** What the data may come to in one play, in characters, and what the stories and goals may. */
  size: 2_000_000,
  durationMs: 366 * 86_400_000,
} as const;

/** AMQP carries a name in at most 255 bytes, and a character takes at most three. */
export const fitsShortString = (text: string) => text.length <= 85 || new TextEncoder().encode(text).length <= 255;
