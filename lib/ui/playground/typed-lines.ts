/** A program's arguments. Quotes keep spaces together, and one that is never closed is an ordinary character. */
export const argumentsIn = (line: string) =>
  Array.from(line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), ([, ...forms]) => forms.join(''));

/** What follows `rabbitmqctl`. A pasted command has lost its line breaks, but not the backslashes before them. */
export const ctlCommandIn = (line: string) =>
  line
    .replace(/\s\\\s+/g, ' ')
    .trim()
    .replace(/^(sudo\s+)?rabbitmq(ctl|-queues|-diagnostics)\s*/, '') || 'help';
