import { forSignedIn } from '@/app/api/endpoint.ts';
import { exportOwnData } from '@/lib/classroom/personal-data/own-export.ts';

export const POST = forSignedIn(({ viewer }) => exportOwnData(viewer));
