/** A program's arguments. Quotes keep spaces together, and one that is never closed is an ordinary character. */
export const argumentsIn = (line: string) =>
  Array.from(line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g), ([, ...forms]) => forms.join(''));
