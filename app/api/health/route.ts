import { checkHealth } from '@/lib/classroom/health.ts';
import { json } from '../endpoint.ts';

export const dynamic = 'force-dynamic';

export async function GET() {
  const health = await checkHealth();
  return json(health, { status: health.status === 'ok' ? 200 : 503 });
}
