import { checkHealth } from '@/lib/classroom/health.ts';
import { json } from '../endpoint.ts';

export const dynamic = 'force-dynamic';

export async function GET() {
  try {
    await checkHealth();
    return json({ status: 'ok' });
  } catch (error) {
    console.error('Health check:', error);
    return json({ status: 'failing' }, { status: 503 });
  }
}
