const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });

export const formatCount = (count: number) => numbers.format(count);

/** "1 student", "3,000 students". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : plural}`;
}
