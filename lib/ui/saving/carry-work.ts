// What this browser holds of a course goes into its copies too, as the server's records do.
import type { CourseCopy } from '../../classroom/records.ts';
import { randomId } from '../kit/api.ts';
import { GUEST, type LocalRecord, type LocalStore } from './local-store.ts';
import type { Records } from './stored-records.ts';

const KINDS = ['lesson', 'answer', 'draft', 'submission'] as const;

type Kind = (typeof KINDS)[number];

function carry<K extends Kind>(local: LocalStore, kind: K, { path, value, time }: LocalRecord<K>, to: string): void {
  const [, ...rest] = path.split('/');
  const copy = [to, ...rest].join('/');
  if ((local.get(kind, copy)?.time ?? -1) >= time) return;
  // The server stores a request once, so the copy's needs an id of its own.
  const own: Records[K] = 'id' in value ? { ...value, id: randomId() } : value;
  local.tryPut(kind, copy, own, time);
}

/**
 * A guest's work follows until they begin in the copy. An account has here only what the server lacked, and that goes
 * once.
 */
export function carryWork(local: LocalStore, copies: CourseCopy[]): void {
  for (const { id, originals } of copies) {
    const carried = local.get('carried', id);
    const hasBegun = (since: number) => KINDS.some((kind) => local.list(kind, id).some(({ time }) => time > since));
    if (carried && (local.owner !== GUEST || hasBegun(carried.time))) continue;
    for (const from of originals) {
      for (const kind of KINDS) for (const record of local.list(kind, from)) carry(local, kind, record, id);
    }
    local.tryPut('carried', id, {});
  }
}
