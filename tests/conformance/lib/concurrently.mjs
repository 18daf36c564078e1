/** Runs `action` on every item, at most `limit` at a time. */
export async function concurrently(items, limit, action) {
  const waiting = [...items];
  const worker = async () => {
    while (waiting.length > 0) await action(waiting.shift());
  };
  await Promise.all(Array.from({ length: limit }, worker));
}
