import { login } from '../classroom/accounts/accounts.ts';
import { lastAddress } from '../classroom/accounts/address.ts';
import { resetLinkForLogin } from '../classroom/accounts/resets.ts';
import { Refusal } from '../classroom/refusal.ts';
import { databaseName } from '../db/database.ts';
import { InputError } from '../hosts/node/input-error.ts';
import { checkSettings } from '../hosts/node/settings.ts';
import { type Command, parseOptions } from './command.ts';

const help = `Usage: warren reset-link LOGIN

Prints a link that sets a new password for any account, the administrator's too. It works once, within two days.
The site may be running. Use the same WARREN_DATA, DATABASE_URL and WARREN_URL as it does.`;

async function run(args: string[]): Promise<0> {
  const { positionals } = parseOptions(args, {});
  if (positionals.length !== 1) throw new InputError('takes one login name. Try --help.');
  checkSettings();
  const path = await resetLinkForLogin(login.safeParse(positionals[0]).data ?? '').catch((error) => {
    throw error instanceof Refusal
      ? new InputError(`no account in ${databaseName()} has the login name "${positionals[0]}"`)
      : error;
  });
  console.log((await lastAddress()) + path);
  return 0;
}

export const command: Command = { help, run };
