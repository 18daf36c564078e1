import type { QueryResult } from 'pg';

export function freePort(): Promise<number>;
export function startPostgres(options?: { durable?: boolean; under?: string }): Promise<{
  url: string;
  dir: string;
  start(): Promise<void>;
  halt(signal: NodeJS.Signals): Promise<void>;
  signalAll(signal: NodeJS.Signals): void;
  stop(): Promise<void>;
}>;
export function runSql(url: string, sql: string): Promise<QueryResult>;
export function newDatabase(serverUrl: string): Promise<string>;
