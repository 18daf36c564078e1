import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { found, Refusal } from '../../words/refusal.ts';
import type { Viewer } from '../records.ts';
import { auth, LOGIN_LENGTH, PASSWORD_LENGTH } from './auth.ts';
import { guessTarget } from './devices.ts';
import { limitingGuesses } from './guesses.ts';
import { endsWithBrowser, shortenIfWanted } from './session-length.ts';
import { takeShare } from './shared-allowance.ts';
import { isSignUpOpen } from './site-settings.ts';
import { refuseIfPasswordsAreOff } from './sso-mode.ts';
import { refuseWeakPassword } from './weak-passwords.ts';

const lengthRule = (what: string, { min, max }: typeof LOGIN_LENGTH) => `${what} has ${min} to ${max} characters.`;
const LOGIN_RULE = lengthRule('A login name', LOGIN_LENGTH);
const PASSWORD_RULE = lengthRule('A password', PASSWORD_LENGTH);

/** Links and class codes are not counted, so no flood keeps a class out. */
const SIGN_UPS = {
  target: 'sign-up',
  max: 600,
  tooMany: 'Too many people are signing up. Wait a minute, or use the link or code from your instructor.',
};

export const login = z
  .string()
  .trim()
  .normalize('NFKC')
  .toLowerCase()
  .min(LOGIN_LENGTH.min, LOGIN_RULE)
  .max(LOGIN_LENGTH.max, LOGIN_RULE)
  .regex(/^[\p{L}\p{M}\p{N}._@+-]+$/u, 'A login name has letters, digits and . _ - + @ only, with no spaces.');
const password = z.string().max(PASSWORD_LENGTH.max, PASSWORD_RULE);
export const newPassword = password.min(PASSWORD_LENGTH.min, PASSWORD_RULE);
export const name = z
  .string()
  .trim()
  .max(100, 'A name has at most 100 characters.')
  .regex(/^[^\p{Cc}\u202A-\u202E\u2066-\u2069]*$/u, 'A name cannot hold control characters.');

export const signInSchema = z.object({
  login,
  password,
  unlockCode: z.string().max(40, 'That is too long for an unlock code.').optional(),
});
export const signUpSchema = z.object({ login, password: newPassword, name: name.optional() });
export type NewAccount = z.infer<typeof signUpSchema>;
export const passwordChangeSchema = z.object({ password, newPassword });

export const SIGN_UP_IS_CLOSED = 'Sign-up is closed. Use the link or code from your instructor.';
export const WRONG_PASSWORD = 'The login name or the password is wrong.';

const refusedAs = (refusal: Refusal) => (error: { statusCode?: number }) => {
  throw error.statusCode === 400 || error.statusCode === 401 ? refusal : error;
};

// Each of these resolves to the headers that set or clear the session's cookie.

export async function signUp(account: NewAccount, request = new Headers()): Promise<Headers> {
  refuseIfPasswordsAreOff();
  if (!(await isSignUpOpen())) throw new Refusal(403, SIGN_UP_IS_CLOSED);
  await takeShare(SIGN_UPS, request);
  return (await createAccount(account)).headers;
}

/** Whether or not sign-up is open. */
export async function createAccount({
  login,
  password,
  name,
}: NewAccount): Promise<{ viewer: Viewer; headers: Headers }> {
  refuseIfPasswordsAreOff();
  await refuseWeakPassword(password, login);
  const body = { username: login, password, name: name || login, email: `${randomUUID()}@warren.invalid` };
  try {
    const { response, headers } = await (await auth()).api.signUpEmail({ body, returnHeaders: true });
    return { viewer: { id: response.user.id, name: body.name, login, role: 'student', isAuthor: false }, headers };
  } catch (error) {
    const holder = await (await database()).user.findUnique({ where: { username: login } });
    if (holder && holder.email !== body.email) throw new Refusal(409, 'That login name is taken.');
    throw error;
  }
}

/** With no limit on guesses, so only for a password that the server has just set, or keeps itself. */
export async function openSession(login: string, password: string): Promise<Headers> {
  const { headers } = await (await auth()).api
    .signInUsername({ body: { username: login, password }, returnHeaders: true })
    .catch(refusedAs(new Refusal(401, WRONG_PASSWORD)));
  return headers;
}

export async function signIn({ login, password, unlockCode }: z.infer<typeof signInSchema>, request: Headers) {
  refuseIfPasswordsAreOff();
  return limitingGuesses(await guessTarget(login, request, unlockCode), () => openSession(login, password));
}

export async function signOut(headers: Headers): Promise<Headers> {
  return (await (await auth()).api.signOut({ headers, returnHeaders: true })).headers;
}

/** Also signs out every other browser, and ends the account's unused links. */
export async function changePassword(viewer: Viewer, headers: Headers, change: z.infer<typeof passwordChangeSchema>) {
  refuseIfPasswordsAreOff();
  await refuseWeakPassword(change.newPassword, viewer.login);
  const [{ api }, isShort] = [await auth(), await endsWithBrowser(headers)];
  const body = { currentPassword: change.password, newPassword: change.newPassword, revokeOtherSessions: true };
  const changed = await limitingGuesses(`password-change:${viewer.id}`, () =>
    api
      .changePassword({ body, headers, returnHeaders: true })
      .catch(refusedAs(new Refusal(403, 'The current password is wrong.'))),
  );
  await (await database()).oneTimeLink.deleteMany({ where: { userId: viewer.id } });
  await shortenIfWanted(headers, changed.headers, isShort);
  return changed.headers;
}

export async function accountWithLogin(username: string) {
  const user = await (await database()).user.findUnique({ where: { username } });
  if (!user) throw new Refusal(404, `No account has the login name “${username}”.`);
  return user;
}

export async function accountWithId(id: string) {
  return found(await (await database()).user.findUnique({ where: { id } }), 'account');
}

/** How the audit trail names an account. */
export const described = (user: { name: string } & ({ username: string } | { login: string })) =>
  `${user.name} (${'login' in user ? user.login : user.username})`;
