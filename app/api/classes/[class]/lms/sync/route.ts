import { forStaff } from '@/app/api/endpoint.ts';
import { syncNow } from '@/lib/classroom/lti/report.ts';

export const POST = forStaff('seat', ({ staff }) => syncNow(staff));
