import { forAnyone } from '@/app/api/endpoint.ts';
import { pikaOrRefusal } from '@/app/api/python/pika.ts';
import { Refusal } from '@/lib/words/refusal.ts';

export const GET = forAnyone<{ hash: string }>(async ({ params }) => {
  const { hash, json } = await pikaOrRefusal();
  if (params.hash !== hash) throw new Refusal(404, 'This site now has another pika. Reload the page.');
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'public, max-age=31536000, immutable' };
  return new Response(json, { headers });
});
