// What a hall sends many times a second. `warren start` calls these itself, as Next's routing costs more than they do.
import type { DirectRoute } from '@/lib/cli/start/direct.ts';
import { POST as start } from './assignments/[assignment]/attempts/route.ts';
import { PUT as save } from './attempts/[attempt]/answers/[question]/route.ts';
import { GET as status } from './attempts/[attempt]/route.ts';
import { POST as submit } from './attempts/[attempt]/submit/route.ts';

export const directRoutes: DirectRoute[] = [
  { pattern: /^PUT \/api\/attempts\/(?<attempt>[\w-]+)\/answers\/(?<question>[\w-]+)$/, handle: save },
  { pattern: /^GET \/api\/attempts\/(?<attempt>[\w-]+)$/, handle: status },
  { pattern: /^POST \/api\/attempts\/(?<attempt>[\w-]+)\/submit$/, handle: submit },
  { pattern: /^POST \/api\/assignments\/(?<assignment>[\w-]+)\/attempts$/, handle: start },
];
