// Someone whom the provider vouches for, and whom no account is linked to yet: they get one, or show that one is theirs.
import { z } from 'zod';
import { database } from '../../db/database.ts';
import { ssoSettings } from '../../hosts/node/sso-settings.ts';
import { Refusal } from '../../words/refusal.ts';
import { SIGN_UP_IS_CLOSED, signInSchema, signUpSchema } from '../accounts/accounts.ts';
import type { Arrived } from '../accounts/arrival.ts';
import { createAccountFor, hasIdentityAt, hasPassword, ownerOf, startSession } from '../accounts/identities.ts';
import { linkIdentity, provenOwner } from '../accounts/linking.ts';
import { viewerOf } from '../accounts/session.ts';
import { isSignUpOpen } from '../accounts/site-settings.ts';
import { providerOf, requiredSso } from '../accounts/sso-mode.ts';
import { findInvitation } from '../enrolment/invitations.ts';
import { classCode, classWithCode } from '../enrolment/joining.ts';
import { findSeatByToken } from '../enrolment/seat-links.ts';
import type { Viewer } from '../records.ts';
import { sealedCookie } from './cookies.ts';

const SECONDS = 15 * 60;

const newcomerSchema = z.object({
  identity: z.object({ providerId: z.string(), accountId: z.string() }),
  name: z.string().nullable(),
  login: z.string().nullable(),
  next: z.string(),
});

type Newcomer = z.infer<typeof newcomerSchema>;

const newcomerCookie = sealedCookie('newcomer', newcomerSchema, SECONDS);
const proofCookie = sealedCookie('proof', z.object({ userId: z.string() }), SECONDS);

/** A link from the command line stands in for the password, for someone who has none or has lost it. */
export const noteProof = async (reply: Headers, { id }: { id: string }) =>
  ssoSettings() ? proofCookie.set(reply, { userId: id }) : reply;

async function provenByLink(request: Headers): Promise<Viewer | null> {
  const [proof, viewer] = [await proofCookie.read(request), await viewerOf(request)];
  return viewer && viewer.id === proof?.userId ? viewer : null;
}

/** Whether the account's page should offer it. After a sign-in link, it replaces an identity that no longer works. */
export async function mayLinkSso({ id }: Viewer, request: Headers): Promise<boolean> {
  const sso = ssoSettings();
  if (!sso) return false;
  return (
    (await provenByLink(request)) !== null || ((await hasPassword(id)) && !(await hasIdentityAt(id, providerOf(sso))))
  );
}

/** Where sign-up is closed, an account takes a link or a code, as one with a password does. */
async function mayHaveAccount({ next }: Newcomer, request: Headers): Promise<boolean> {
  if (await isSignUpOpen()) return true;
  const [, page, secret] = next.split(/[/#]/);
  if (!secret) return false;
  if (page === 'invitation') return (await findInvitation(secret)) !== null;
  if (page === 'seat') return (await findSeatByToken(secret))?.userId === null;
  return (
    page === 'join' &&
    classWithCode(classCode.safeParse(secret).data ?? '', null, request).then(
      () => true,
      () => false,
    )
  );
}

const newAccount = ({ identity, login }: Newcomer, name: string) => createAccountFor(identity, name, login ?? name);

/** Resolves to the page to go to. Nothing is asked while there is no account that could be theirs. */
export async function welcome(newcomer: Newcomer, request: Headers, reply: Headers): Promise<string> {
  const where = {
    accounts: { some: { providerId: 'credential' }, none: { providerId: newcomer.identity.providerId } },
  };
  const mayOwnOne = (await viewerOf(request)) ?? (await (await database()).user.findFirst({ where }));
  if (mayOwnOne || !newcomer.name || !(await mayHaveAccount(newcomer, request))) {
    await newcomerCookie.set(reply, newcomer);
    return '/sign-on';
  }
  await startSession(await newAccount(newcomer, newcomer.name), reply);
  return newcomer.next;
}

/** The cookie signs nobody in to an account that exists, so a copy of it is of no use afterwards. */
async function newcomerIn(request: Headers): Promise<Newcomer | undefined> {
  const newcomer = ssoSettings() && (await newcomerCookie.read(request));
  return newcomer && !(await ownerOf(newcomer.identity)) ? newcomer : undefined;
}

export async function newcomerView(request: Headers) {
  const newcomer = await newcomerIn(request);
  return (
    newcomer && {
      provider: requiredSso().name,
      name: newcomer.name,
      needsCode: !(await mayHaveAccount(newcomer, request)),
      signedInAs: (await viewerOf(request))?.login,
      isProven: (await provenByLink(request)) !== null,
    }
  );
}

export type NewcomerView = NonNullable<Awaited<ReturnType<typeof newcomerView>>>;

export const choiceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('new'), name: signUpSchema.shape.name, code: classCode.optional() }),
  signInSchema.extend({ kind: z.literal('password') }),
  z.object({ kind: z.literal('link') }),
]);

async function accountFor(newcomer: Newcomer, choice: z.infer<typeof choiceSchema>, request: Headers) {
  if (choice.kind === 'new') {
    if (choice.code) await classWithCode(choice.code, null, request);
    else if (!(await mayHaveAccount(newcomer, request))) throw new Refusal(403, SIGN_UP_IS_CLOSED);
    const name = newcomer.name ?? choice.name;
    if (!name) throw new Refusal(400, 'Give your name.');
    return newAccount(newcomer, name);
  }
  const owner = choice.kind === 'password' ? await provenOwner(choice, request) : await provenByLink(request);
  if (!owner) throw new Refusal(401, 'Your sign-in link is too old to link an account with. Ask for a new one.');
  await linkIdentity(owner, newcomer.identity, requiredSso().name, { mayReplace: choice.kind === 'link' });
  return owner;
}

export async function settleNewcomer(choice: z.infer<typeof choiceSchema>, request: Headers): Promise<Arrived> {
  const newcomer = await newcomerIn(request);
  if (!newcomer) throw new Refusal(404, 'This page has expired. Sign in again.');
  const headers = await startSession(await accountFor(newcomer, choice, request));
  for (const cookie of [newcomerCookie, proofCookie]) cookie.clear(headers);
  return { next: choice.kind === 'new' && choice.code ? `/join/${choice.code}` : newcomer.next, headers };
}
