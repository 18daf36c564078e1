import { ANYONE, accessTable } from '../../support/access.ts';

export default accessTable({
  rows: {
    'PAGE /drills': { allow: ANYONE },
    'PAGE /drills/[course]/[lab]': { allow: ANYONE, params: { course: 'rabbitmq', lab: 'incident-1184' } },
  },
});
