export function freePort(): Promise<number>;
export function startPostgres(options?: {
  durable?: boolean;
}): Promise<{ url: string; pid: number; stop(): Promise<void> }>;
export function newDatabase(serverUrl: string): Promise<string>;
