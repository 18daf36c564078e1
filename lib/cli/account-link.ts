// What the commands that print a link for one account share.

import { login } from '../classroom/accounts/accounts.ts';
import { lastAddress } from '../classroom/accounts/address.ts';
import { DISABLED } from '../classroom/accounts/disabled.ts';
import { databaseName } from '../db/database.ts';
import { checkSettings } from '../hosts/node/settings.ts';
import { Refusal, refusesRequest } from '../words/refusal.ts';
import { parseOptions } from './command.ts';

export async function printLink(args: string[], pathFor: (login: string) => Promise<string>): Promise<0> {
  const { positionals } = parseOptions(args, {});
  if (positionals.length !== 1) throw new Refusal('takes one login name. Try --help.');
  checkSettings();
  const path = await pathFor(login.safeParse(positionals[0]).data ?? '').catch((error) => {
    if (!refusesRequest(error)) throw error;
    if (error.message === DISABLED) throw new Refusal('that account is disabled. Enable it first, at /administration.');
    const unknown = `no account in ${databaseName()} has the login name "${positionals[0]}"`;
    throw new Refusal(error.status === 404 ? unknown : `${error.message} Use "warren sign-in-link".`);
  });
  console.log((await lastAddress()) + path);
  return 0;
}
