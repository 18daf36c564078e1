import { ANYONE, accessTable } from '../../support/access.ts';

// These exist only under `warren dev`, so here everyone is told that there is no such thing.
export default accessTable({
  rows: {
    'GET dev/state': { allow: ANYONE, status: 404 },
    'PAGE /dev/[course]/[lab]': { allow: ANYONE, params: { lab: 'keep-orders' }, status: 404 },
  },
});
