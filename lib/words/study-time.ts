/** An estimate: "45 min", "1 h 20 min" to the nearest five minutes, or whole hours from three on. */
export function studyTime(minutes: number): string {
  if (minutes < 60) return `${minutes} min`;
  if (minutes >= 180) return `${Math.round(minutes / 60)} hours`;
  const rounded = 5 * Math.round(minutes / 5);
  return `${Math.floor(rounded / 60)} h${rounded % 60 ? ` ${rounded % 60} min` : ''}`;
}
