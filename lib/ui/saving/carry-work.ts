// What this browser holds of a course goes into its copies too, as the server's records do.
import type { CourseCopy } from '../../classroom/records.ts';
import { randomId } from '../kit/api.ts';
import { GUEST, type LocalRecord, type LocalStore } from './local-store.ts';
import type { Records } from './stored-records.ts';

const KINDS = ['lesson', 'answer', 'draft', 'submission', 'test', 'review'] as const;

type Kind = (typeof KINDS)[number];

function carry<K extends Kind>(local: LocalStore, kind: K, record: LocalRecord<K>, to: string, replaces: boolean) {
  const { value, time } = record;
  const path = record.path.replace(/^[^/]+/, to);
  const there = local.get(kind, path);
  if (there && (!replaces || there.time >= time)) return;
  // The server stores a request once, so the copy's needs an id of its own.
  const own: Records[K] = 'id' in value ? { ...value, id: randomId() } : value;
  local.tryPut(kind, path, own, time);
}

/**
 * A guest's work follows until they begin in the copy. An account has here only what the server lacked, and that goes
 * once.
 */
export function carryWork(local: LocalStore, copies: CourseCopy[]): void {
  for (const { id, originals } of copies) {
    const carried = local.get('carried', id);
    if (carried?.value.isFinal) continue;
    const hasBegun = KINDS.some((kind) => local.list(kind, id).some(({ time }) => time > (carried?.time ?? -1)));
    for (const from of carried && hasBegun ? [] : originals) {
      for (const kind of KINDS) for (const record of local.list(kind, from)) carry(local, kind, record, id, !hasBegun);
    }
    local.tryPut('carried', id, { isFinal: hasBegun || local.owner !== GUEST });
  }
}
