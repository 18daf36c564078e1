// What a hall sends many times a second. `warren start` calls these itself, as Next's routing costs more than they do.
import { type DirectRoute, gathering } from '@/lib/cli/start/direct.ts';
import { POST as start } from './assignments/[assignment]/attempts/route.ts';
import { GET as labModule } from './assignments/[assignment]/versions/[version]/labs/[lab]/module/route.ts';
import { PUT as save } from './attempts/[attempt]/answers/[question]/route.ts';
import { GET as status } from './attempts/[attempt]/route.ts';
import { POST as submit } from './attempts/[attempt]/submit/route.ts';

/** A student waits for work to be taken, and does not notice a poll. */
const [soon, inTime] = [gathering(25), gathering(200)];

const route = (path: string, gather: DirectRoute['gather'], handle: DirectRoute['handle']): DirectRoute => ({
  pattern: new RegExp(`^${path.replace(/\[(\w+)\]/g, '(?<$1>[\\w-]+)')}$`),
  gather,
  handle,
});

export const directRoutes = [
  route('POST /api/assignments/[assignment]/attempts', soon, start),
  route('GET /api/assignments/[assignment]/versions/[version]/labs/[lab]/module', soon, labModule),
  route('PUT /api/attempts/[attempt]/answers/[question]', soon, save),
  route('GET /api/attempts/[attempt]', inTime, status),
  route('POST /api/attempts/[attempt]/submit', soon, submit),
];
