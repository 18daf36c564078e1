// A browser without a window, which keeps cookies and comes from the small LMS.
import type { Platform, User } from './platform.ts';

/** Takes a path under /api. */
export type Send = (
  method: string,
  path: string,
  body: string | undefined,
  headers: Record<string, string>,
) => Promise<{ status: number; body; headers: Headers }>;

export function browserOf(send: Send) {
  const jar = new Map<string, string>();
  const cookie = () => [...jar].map((pair) => pair.join('=')).join('; ');

  async function call(method: string, path: string, body?, headers = {}) {
    const text = body instanceof URLSearchParams ? String(body) : JSON.stringify(body);
    const reply = await send(method, path, text, { cookie: cookie(), ...headers });
    for (const each of reply.headers.getSetCookie())
      jar.set(...(/^([^=]+)=([^;]*)/.exec(each).slice(1) as [string, string]));
    return reply;
  }

  /** Follows redirects among routes. `at` is where it is sent next: a page, or the LMS. */
  async function go(method: string, path: string, form?, headers = {}) {
    const { status, body, headers: got } = await call(method, path, form && new URLSearchParams(form), headers);
    const at = got.get('Location');
    return at?.startsWith('/api/') ? go('GET', at.slice(5), undefined, headers) : { status, at, body };
  }

  /** Resolves to the form that the LMS would post, with its claims changed by `change`. */
  async function logIn(lms: Platform, user: User, visit, change?, key?) {
    const { at, body } = await go('POST', 'lti/login', lms.login(user, visit));
    if (!at) throw new Error(body);
    return lms.authorize(new URL(at).searchParams, change, key);
  }

  async function launch(lms: Platform, user: User, visit, change?, key?) {
    const form = await logIn(lms, user, visit, change, key);
    return { ...(await go('POST', 'lti/launch', form)), id: form.state };
  }

  /** Answers the question on one page of a launch, and goes on if that worked. */
  async function answer({ id }, step: string, body = {}) {
    const reply = await call('POST', `lti/launches/${id}/${step}`, body);
    return { ...(reply.status === 200 ? await go('GET', `lti/launches/${id}/enter`) : { ...reply, at: null }), id };
  }

  async function place(lms: Platform, user: User, course: string, chosen: string[]) {
    const { id } = await launch(lms, user, { course, isPlacing: true });
    await lms.place(course, (await call('POST', `lti/launches/${id}/links`, { chosen })).body.token);
  }

  return Object.assign(call, { jar, cookie, go, logIn, launch, answer, place });
}
