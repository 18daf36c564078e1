// Which account a person from an LMS has here: a new one, or one that they show to be theirs.
import { z } from 'zod';
import { Refusal } from '../../../words/refusal.ts';
import { signInSchema } from '../../accounts/accounts.ts';
import { createAccountFor } from '../../accounts/identities.ts';
import { linkIdentity, provenOwner } from '../../accounts/linking.ts';
import type { Viewer } from '../../records.ts';
import { findMember } from '../roster/members.ts';
import { nameOf } from '../services/people.ts';
import { mustBeWelcome, type Visit } from './visit.ts';

/** Without `existing`, a new account is made. */
export const accountChoiceSchema = z.object({ existing: signInSchema.optional() });

export function newAccount({ identity, message: { person } }: Visit): Promise<Viewer> {
  return createAccountFor(identity, nameOf(person), person.login ?? person.email?.split('@')[0] ?? nameOf(person));
}

/** Whether the roster's seat for this student is held by an account that they have yet to show is theirs. */
export async function isSeatHeld({ course, message: { person } }: Visit): Promise<boolean> {
  return Boolean(course && person.role === 'student' && (await findMember(course, person.subject))?.seat?.userId);
}

export async function chooseAccount(visit: Visit, { existing }: z.infer<typeof accountChoiceSchema>, request: Headers) {
  mustBeWelcome(visit);
  const isHeld = await isSeatHeld(visit);
  if (!existing) {
    // A second seat would be a second go at every exam.
    if (isHeld) throw new Refusal(409, 'Your seat is held by an account. Sign in to it, or ask staff to unlink it.');
    if (!visit.owner) await newAccount(visit);
    return;
  }
  await linkVisit(visit, await provenOwner(existing, request));
}

/** The caller must have proof that `owner` is asking. */
export async function linkVisit(visit: Visit, owner: Viewer): Promise<void> {
  mustBeWelcome(visit);
  await linkIdentity(owner, visit.identity, visit.platform.name);
}
