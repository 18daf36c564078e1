import { processWide } from '../../hosts/node/process-wide.ts';
import { Refusal } from '../../words/refusal.ts';
import { PASSWORD_LENGTH } from './auth.ts';

/** Read when the first password is set. The list is in lower case. */
const commonPasswords = () =>
  processWide('commonPasswords', async () => {
    const { dictionary } = await import('@zxcvbn-ts/language-common');
    return new Set(dictionary['passwords-common'].filter(({ length }) => length >= PASSWORD_LENGTH.min));
  });

/** The list leaves out most of these, such as 11111111 and abcdabcd. */
const REPEATED = /^(.{1,4})\1+$/su;

/** For a password that is being set. One that is set already goes on working. */
export async function refuseWeakPassword(password: string, login: string): Promise<void> {
  const plain = password.normalize('NFKC').toLowerCase().trim();
  if (plain === login) throw new Refusal(400, 'A password cannot be the same as the login name.');
  if (plain === '' || REPEATED.test(plain) || (await commonPasswords()).has(plain)) {
    throw new Refusal(400, 'That password is one of the first that people guess. Try a few unrelated words.');
  }
}
