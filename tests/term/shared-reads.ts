// The checks after a step repeat many queries, such as those for a session, and Prisma's own work on each is most of their cost.
import { database } from '@/lib/db/database.ts';

/** Runs `check`, sending each distinct query once. A write starts afresh, so that changes no result. */
export async function sharingReads(check) {
  const db = (await database()) as unknown as { _request };
  const [send, results] = [db._request, new Map()];
  db._request = (request) => {
    const { model, action, args } = request;
    if (!/^(find|count|groupBy|aggregate)/.test(action)) return send.call(db, request).finally(() => results.clear());
    const query = JSON.stringify([model, action, args]);
    if (!results.has(query)) results.set(query, send.call(db, request));
    return results.get(query).then(structuredClone);
  };
  try {
    await check();
  } finally {
    db._request = send;
  }
}
