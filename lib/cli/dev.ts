import type { Command } from './command.ts';

export const command: Command = { help: 'Not built yet.', run: async () => 1 };
