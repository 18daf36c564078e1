import { forAnyone } from '@/app/api/endpoint.ts';
import { devMode } from '@/lib/authoring/dev/state.ts';
import { Refusal } from '@/lib/words/refusal.ts';

/** Short, since a request that is waiting holds up Ctrl+C. */
const WAIT_MS = 1500;

export const GET = forAnyone(async ({ request }) => {
  const { board } = devMode();
  if (!board) throw new Refusal(404, 'Only `warren dev` has this route.');
  return board.after(Number(new URL(request.url).searchParams.get('after')), WAIT_MS);
});
