export function findChromium(): string | undefined;
export function findProgram(...names: string[]): string | undefined;
export const FIREFOX: string[];
export function absenceOf(engine: string): string | undefined;
