import { randomUUID } from 'node:crypto';
import { ANYONE, accessTable, SIGNED_IN } from '../../support/access.ts';
import { PASSWORD } from '../../support/api.ts';

export default accessTable({
  rows: {
    'GET health': { allow: ANYONE },
    'GET search': { allow: ANYONE, query: { q: 'marmalade', course: 'field-guide' } },
    'POST account/sign-up': {
      allow: ANYONE,
      endsSession: true,
      prepare: () => ({ body: { login: randomUUID(), password: PASSWORD } }),
    },
    'POST account/sign-in': {
      allow: ANYONE,
      endsSession: true,
      prepare: ({ student }) => ({ body: { login: student.viewer.login, password: PASSWORD } }),
    },
    'POST account/sign-out': { allow: ANYONE, endsSession: true },
    'POST account/password': {
      allow: SIGNED_IN,
      endsSession: true,
      body: { password: PASSWORD, newPassword: 'battery staple' },
    },
    'PUT account/name': { allow: SIGNED_IN, endsSession: true, body: { name: 'Renamed' } },
    'PUT account/session': { allow: SIGNED_IN, endsSession: true, body: { endsWithBrowser: true } },
    'POST account/export': { allow: SIGNED_IN },
    // This site has no provider. tests/sign-on has the checks for one that does.
    'GET sso/start': { allow: ANYONE, status: 404, isCrossSite: true },
    'GET sso/callback': { allow: ANYONE, status: 404, isCrossSite: true },
    'POST account/sign-on': { allow: ANYONE, status: 404, body: { kind: 'new' } },
    'POST account/sign-in/[token]': { allow: ANYONE, status: 404, params: { token: 'unknown' } },
    'PAGE /sign-on': { allow: ANYONE },
    'PAGE /sign-in/[token]': { allow: ANYONE, params: { token: 'unknown' } },
    'PAGE /': { allow: ANYONE },
    'PAGE /playground': { allow: ANYONE },
    'PAGE /playground/topology': { allow: ANYONE },
    'PAGE /sign-in': { allow: ANYONE },
    'PAGE /privacy': { allow: ANYONE },
    'PAGE /accessibility': { allow: ANYONE },
    'PAGE /contact': { allow: ANYONE },
    'PAGE /sign-up': { allow: ANYONE },
    'PAGE /account': { allow: SIGNED_IN },
    'PAGE /courses/[course]': { allow: ANYONE },
    'PAGE /courses/[course]/[lesson]': { allow: ANYONE, params: { course: 'field-guide', lesson: 'components' } },
  },
});
