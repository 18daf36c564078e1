// People and classes for Playwright, made through the real API and links. Each signs in the page that it is given.
import { type APIRequestContext, expect, request, test } from '@playwright/test';
import { newAccount } from './site.ts';

export const ADMINISTRATOR = { login: 'administrator', password: 'correct horse' };

/** Calls the API as the page's browser, and expects success. */
export async function api(page, method, path, data?) {
  const response = await (page.request ?? page).fetch(`/api/${path}`, { method, data });
  await expect(response).toBeOK();
  return response.json();
}

/** Changes some stored values, as a form that has just been opened does. */
export async function edit(page, path, values) {
  const { values: base } = await api(page, 'PATCH', path, { base: {}, values: {} });
  expect(await api(page, 'PATCH', path, { base, values })).toMatchObject({ saved: true });
}

export const follow = (page, link, account) => api(page, 'POST', `account${new URL(link).pathname}`, { account });

export const signInAsAdministrator = (page) => api(page, 'POST', 'account/sign-in', ADMINISTRATOR);

let administrator: Awaited<ReturnType<APIRequestContext['storageState']>>;

/** Calls the API as the administrator, without a browser. */
async function asAdministrator(method, path, data?) {
  const { baseURL } = test.info().project.use;
  const context = await request.newContext({ baseURL, storageState: administrator });
  if (!administrator) await signInAsAdministrator(context);
  administrator = await context.storageState();
  const reply = await api(context, method, path, data);
  await context.dispose();
  return reply;
}

export async function newInstructor(page, { name = 'Test Instructor', isAuthor = false } = {}) {
  const account = { ...newAccount(), name };
  await follow(page, (await asAdministrator('POST', 'administration/invitations', {})).link, account);
  if (isAuthor) await asAdministrator('PATCH', 'administration/people', { login: account.login, isAuthor });
  return account;
}

/** `students` are names, or seats' fields such as `{ name, section, extraTime }`. */
export async function newClass(
  page,
  { students = [], ...fields }: Record<string, unknown> & { students?: unknown[] } = {},
) {
  const made = await api(page, 'POST', 'classes', {
    title: 'Messaging',
    course: 'workbench',
    timeZone: 'America/New_York',
    ...fields,
  });
  const seats = [];
  for (const student of students) {
    const seat = typeof student === 'string' ? { name: student } : (student as { name: string });
    const { id } = await api(page, 'POST', `classes/${made.id}/seats`, seat);
    seats.push({ ...seat, id, ...(await api(page, 'GET', `classes/${made.id}/seats/${id}/link`)) });
  }
  return { id: made.id, code: made.code, seats };
}

export async function takeSeat(page, { link }) {
  const account = newAccount();
  await follow(page, link, account);
  return account;
}

export async function newAssistant(instructorPage, classId, page) {
  const account = { ...newAccount(), name: 'Test Assistant' };
  await follow(page, (await api(instructorPage, 'POST', `classes/${classId}/invitations`, {})).link, account);
  return account;
}
