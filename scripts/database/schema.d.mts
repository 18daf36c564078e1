export function readSchema(): string;
export function forPostgres(schema: string): string;
