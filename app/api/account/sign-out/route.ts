import { forAnyone, json } from '@/app/api/endpoint.ts';
import { signOut } from '@/lib/classroom/accounts/accounts.ts';

export const POST = forAnyone(async ({ request }) => json({}, { headers: await signOut(request.headers) }));
