// pg's pool, which also gives up the connections that would otherwise never be of use again.
import pg from 'pg';

/** Together they are less than the 30 seconds that a proxy waits. */
const PATIENCE = { askAfterMs: 5000, answerWithinMs: 10_000 };
const READ_ONLY = '25006';

/** A refusal is an answer too. */
async function answers(config: pg.ClientConfig, withinMs: number): Promise<boolean> {
  const client = new pg.Client({ ...config, connectionTimeoutMillis: 0 }).on('error', () => {});
  let isSilent = false;
  const timer = setTimeout(() => {
    isSilent = true;
    client.connection.stream.destroy();
  }, withinMs);
  try {
    await client.connect();
    await client.query('SELECT 1');
  } catch {
    // Only silence counts.
  }
  await client.end();
  clearTimeout(timer);
  return !isSilent;
}

/**
 * A frozen server closes nothing, so its queries would wait for ever. A time limit would also end those that are only
 * slow. So while a connection is long in use, a new one asks whether the server is still there.
 */
function dropWhenSilent(pool: pg.Pool, config: pg.ClientConfig, { askAfterMs, answerWithinMs }: typeof PATIENCE): void {
  const inUse = new Map<pg.PoolClient, NodeJS.Timeout>();
  let isAsking = false;
  const ask = async () => {
    if (isAsking) return;
    isAsking = true;
    if (!(await answers(config, answerWithinMs))) for (const client of inUse.keys()) client.connection.stream.destroy();
    isAsking = false;
  };
  pool.on('acquire', (client) => inUse.set(client, setInterval(ask, askAfterMs).unref()));
  pool.on('release', (_error, client) => {
    clearInterval(inUse.get(client));
    inUse.delete(client);
  });
}

/** After a failover, an open connection may still lead to the standby, when a new one would reach the primary. */
function dropWhenReadOnly(pool: pg.Pool): void {
  const readOnly = new WeakSet<pg.PoolClient>();
  pool.on('connect', (client) =>
    client.connection.on('errorMessage', ({ code }) => code === READ_ONLY && readOnly.add(client)),
  );
  pool.on('release', (_error, client) => readOnly.has(client) && void client.end());
}

export function openPool(config: pg.ClientConfig, patience = PATIENCE): pg.Pool {
  // Otherwise a command would linger for ten seconds after its last query.
  const pool = new pg.Pool({ ...config, allowExitOnIdle: true });
  dropWhenSilent(pool, config, patience);
  dropWhenReadOnly(pool);
  return pool;
}
