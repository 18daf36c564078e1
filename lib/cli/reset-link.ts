import { resetLinkForLogin } from '../classroom/accounts/resets.ts';
import { printLink } from './account-link.ts';
import type { Command } from './command.ts';

const help = `Usage: warren reset-link LOGIN

Prints a link that sets a new password for any account, the administrator's too. It works once, within two days.
The site may be running. Use the same WARREN_DATA, DATABASE_URL and WARREN_URL as it does.`;

export const command: Command = { help, run: (args) => printLink(args, resetLinkForLogin) };
