import { counted } from './counted.ts';

const UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };

/** "3 hours ago". */
export function ago(at: Date | number, now: Date | number): string {
  const passed = +now - +at;
  const [unit, size] = Object.entries(UNITS).find(([, ms]) => passed >= ms) ?? [];
  return unit && size ? `${counted(Math.floor(passed / size), unit)} ago` : 'Just now';
}
