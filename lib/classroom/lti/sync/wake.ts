// Tells this process's sync, if it has one, that a course has something to do. Any other finds that within seconds.
import { EventEmitter } from 'node:events';
import { processWide } from '../../../hosts/node/process-wide.ts';

export const syncRequests = () => processWide('ltiSyncRequests', () => new EventEmitter<{ wake: [id: string] }>());

export const wakeSync = ({ id }: { id: string }) => void syncRequests().emit('wake', id);
