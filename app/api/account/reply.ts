import { json } from '@/app/api/endpoint.ts';
import { originFor } from '@/lib/classroom/accounts/address.ts';
import type { Arrived } from '@/lib/classroom/accounts/arrival.ts';

export const arrived = ({ next, headers }: Arrived) => json({ next }, { headers });

export const withLink = (request: Request, path: string) => ({ link: originFor(request.headers) + path });
