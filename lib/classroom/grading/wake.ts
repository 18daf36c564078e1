// Tells this process's queue, if it has one, that work was stored. Any other finds it within seconds.
import { EventEmitter } from 'node:events';
import { processWide } from '../../hosts/node/process-wide.ts';

export const storedWork = () => processWide('storedWork', () => new EventEmitter<{ stored: [] }>());

export const wakeGrading = () => void storedWork().emit('stored');
