import { startPostgres } from './postgresql.mjs';

export async function setup({ provide }) {
  const server = await startPostgres();
  provide('postgresql', server.url);
  return server.stop;
}
