import { isSame } from '../../sync/is-same.ts';
import { randomId } from '../kit/api.ts';
import type { LocalStore } from './local-store.ts';

/** The versions of one value that lost a conflict in this browser. Each method returns the latest that is left. */
export class Spares<Value> {
  constructor(
    private readonly local: LocalStore,
    private readonly path: string,
  ) {}

  latest() {
    const record = this.local.list('spare', this.path).at(-1);
    return record && { value: record.value.value as Value, isKept: !this.local.wouldLose('spare', record.path) };
  }

  add(value: Value) {
    this.local.put('spare', `${this.path}/${randomId()}`, { value });
    return this.latest();
  }

  /** By its content, since another tab may have added a later one. */
  remove(value: Value | undefined) {
    const record = this.local.list('spare', this.path).find((one) => isSame(one.value.value, value));
    if (record) this.local.remove('spare', record);
    return this.latest();
  }
}
