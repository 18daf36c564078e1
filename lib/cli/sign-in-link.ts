import { signInLinkFor } from '../classroom/sso/sign-in-links.ts';
import { printLink } from './account-link.ts';
import type { Command } from './command.ts';

const help = `Usage: warren sign-in-link LOGIN

Prints a link that signs in to any account, even where single sign-on is the only way in and its provider is down.
It works once, within an hour. The site may be running. Use the same settings as it does.`;

export const command: Command = { help, run: (args) => printLink(args, signInLinkFor) };
