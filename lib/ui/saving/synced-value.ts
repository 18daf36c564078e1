import type { Revision, SaveReply } from '../../sync/conflict-rule.ts';
import { isSame } from '../../sync/is-same.ts';
import { ApiError, randomId } from '../kit/api.ts';
import { Observable } from '../kit/observable.ts';
import type { LocalRecord, LocalStore } from './local-store.ts';
import { afterEditing, afterSending, merge, type Parts, startingFrom } from './merge.ts';
import { type SaveState, type Saving, statusOf } from './save-state.ts';
import { Spares } from './spares.ts';
import type { Change, ChangeKind } from './stored-records.ts';

export interface Saved<Value, R extends Revision> {
  value: Value;
  revision: R;
}

/** Where a value is saved, under the conflict rule. */
export interface Remote<Value, R extends Revision> {
  save(change: Change<Value, R>, keepalive: boolean): Promise<SaveReply<Saved<Value, R>>>;
  /** Null if nothing is saved. */
  load?(): Promise<Saved<Value, R> | null>;
}

export interface Source<Value, R extends Revision> {
  remote: Remote<Value, R>;
  local: LocalStore;
  /** The kind of record in which a change waits. A `form` is saved only by `flush`, and waits nowhere. */
  kind: ChangeKind | 'form';
  path: string;
  /** How long an edit may go unsent. More typing does not put it off, so that steady typing is saved too. */
  delayMs?: number;
  /** For a value that is a record, whose entries merge when they were changed apart. */
  partsOf?(value: Value): Parts;
}

/** Where a guest's browser holds the saved version, beside the changes to it. */
export const savedPath = (path: string) => `${path}/saved`;

/** Whether the change was made under a source with `partsOf`. */
export const isInParts = ({ ancestry }: Change) => ancestry?.base !== undefined && !('whole' in ancestry.base);

export const RETRY_MS = 3000;

/**
 * A value that is edited in one open page. Each change goes in the local store at once, and from there to the remote,
 * one request at a time, until it is saved, merged, or in a conflict that the user settles.
 */
export class SyncedValue<Value, R extends Revision = number> extends Observable<Saving<Value>> {
  private readonly writer = randomId();
  private readonly spares: Spares<Value>;
  private count = 0;
  /** The saved revision that the value descends from. */
  private base: R | null;
  private unsaved: Change<Value, R> | undefined;
  /** The records that hold `unsaved`: this page's own, and one taken over from another page. */
  private copies: LocalRecord<ChangeKind>[] = [];
  /** What other pages left unsaved, and this one has yet to take over. */
  private leftovers: LocalRecord<ChangeKind>[] = [];
  private rival: Saved<Value, R> | undefined;
  /** Rises when the user settles a conflict, after which a reply that was under way means nothing. */
  private epoch = 0;
  private isOpen = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Without a revision, `value` is what to start from if the remote turns out to have nothing. */
  constructor(
    private readonly source: Source<Value, R>,
    { value, revision }: { value: Value; revision?: R },
  ) {
    super({
      ...{ ready: revision !== undefined, value, replacements: 0, saveState: 'saved', isUnsaved: false, isKept: true },
      set: (next, delayMs) => this.set(next, delayMs),
      keepMine: () => this.settle('mine'),
      takeTheirs: () => this.settle('theirs'),
      bringBack: () => this.bringBack(),
      discardSpare: () => this.update({ spare: this.spares.remove(this.state.spare?.value) }),
    });
    this.base = revision ?? null;
    this.spares = new Spares(source.local, `${source.kind}/${source.path}`);
  }

  get revision(): R | null {
    return this.base;
  }

  /** Keeps the value saved, and tries again after a failure, until the returned function is called. */
  start(): () => void {
    const { local, kind, path } = this.source;
    this.isOpen = true;
    local.editing.add(`${kind}/${path}`);
    this.update({ spare: this.spares.latest() });
    void this.resume().sync();
    return () => {
      this.isOpen = false;
      local.editing.delete(`${kind}/${path}`);
      this.stopTimer();
    };
  }

  /** Takes over what other pages left unsaved, newest first. */
  resume(): this {
    const { local, kind, path } = this.source;
    const isLeftover = (record: LocalRecord<ChangeKind>) =>
      record.path !== savedPath(path) && !this.copies.some((copy) => copy.path === record.path);
    this.leftovers = kind === 'form' ? [] : local.list(kind, path).filter(isLeftover);
    this.takeOver();
    return this;
  }

  /** Tries what is unsaved, and resolves to whether all is saved. Never rejects. */
  readonly flush = (): Promise<boolean> => this.inTurn(() => this.push());

  /** As `flush`, and then catches up with what was saved elsewhere. */
  readonly sync = (): Promise<boolean> =>
    this.inTurn(async () => {
      await this.push();
      const saved = this.unsaved ? null : await this.source.remote.load?.();
      // Revision 0 is no saved version, so what stands in for one may have changed.
      if (saved && !this.unsaved && (saved.revision !== this.base || saved.revision === 0)) this.take(saved);
    });

  /** The page may be closing, so this does not wait its turn. The next page finds out whether it arrived. */
  readonly leave = (): void => {
    if (this.unsaved && !this.rival && this.source.kind !== 'form') this.send(this.unsaved, true).catch(() => {});
  };

  /** Drops what is unsaved, and resolves once no request is under way. */
  readonly abandon = (): Promise<boolean> => {
    this.epoch++;
    this.leftovers = [];
    this.clear();
    this.show({ failure: undefined });
    return this.flush();
  };

  /** For revisions that rise, and a caller that hears of them by other means than `load`. */
  isBehind(revision: R): boolean {
    return !this.unsaved && revision > (this.base ?? 0);
  }

  follow(saved: Saved<Value, R>): void {
    if (this.isBehind(saved.revision)) this.take(saved);
  }

  private set(value: Value, delayMs = this.source.delayMs ?? 0): void {
    const before = this.partsOf(this.state.value);
    const ancestry = this.unsaved ? (this.unsaved.ancestry ?? { sent: {} }) : startingFrom(before);
    this.keep(value, afterEditing(ancestry, before, this.partsOf(value)));
    this.show({ value });
    if (!this.rival) this.flushIn(delayMs);
  }

  private settle(winner: 'mine' | 'theirs'): void {
    const { rival } = this;
    if (!rival) return;
    const { mine, theirs } = this.mergedWith(rival);
    const [kept, lost] = winner === 'mine' ? [mine, theirs] : [theirs, mine];
    this.epoch++;
    this.rebase(kept, rival);
    this.update({ spare: this.spares.add(lost) });
    void this.flush();
  }

  private bringBack(): void {
    const { spare, value, replacements } = this.state;
    if (!spare) return;
    this.set(spare.value);
    this.spares.add(value);
    this.update({ replacements: replacements + 1, spare: this.spares.remove(spare.value) });
    void this.flush();
  }

  private inTurn(exchange: () => Promise<void>): Promise<boolean> {
    const turn = this.queue.then(async () => {
      this.stopTimer();
      try {
        await exchange();
        this.show({ ready: true, failure: undefined });
      } catch (failure) {
        this.show({ ready: true, failure: failure as Error });
        const isFinal = failure instanceof ApiError && (failure.permanent || failure.status === 409);
        if (!isFinal) this.flushIn(RETRY_MS, this.sync);
      }
      return !this.unsaved;
    });
    this.queue = turn;
    return turn;
  }

  /** An edit made during a request is left to its own timer. What a reply calls for is sent at once. */
  private async push(): Promise<void> {
    while (this.unsaved) {
      const [change, epoch] = [this.unsaved, this.epoch];
      const reply = await this.send(change, false);
      if (epoch !== this.epoch) return;
      const goesOn = reply.saved ? this.confirm(change, reply.revision) : this.reconcile(reply.theirs);
      if (!goesOn) return;
    }
  }

  private send(change: Change<Value, R>, keepalive: boolean) {
    change.ancestry = afterSending(change.ancestry ?? { sent: {} }, this.partsOf(change.value));
    return this.source.remote.save(change, keepalive);
  }

  /** Returns whether there is more to send at once. */
  private confirm(change: Change<Value, R>, revision: R): boolean {
    const { unsaved } = this;
    this.base = revision;
    this.rival = undefined;
    if (!unsaved || unsaved === change) {
      this.clear();
      return this.takeOver();
    }
    this.keep(unsaved.value, startingFrom(this.partsOf(change.value), unsaved.ancestry?.sent));
    this.flushIn(this.source.delayMs ?? 0);
    return false;
  }

  /** Returns whether the two versions merged. */
  private reconcile(rival: Saved<Value, R>): boolean {
    const { mine, theirs } = this.mergedWith(rival);
    const isMerged = isSame(mine, theirs);
    if (isMerged) this.rebase(mine, rival);
    else {
      this.rival = rival;
      this.show({ theirs });
    }
    return isMerged;
  }

  private mergedWith(rival: Saved<Value, R>) {
    const ancestry = this.unsaved?.ancestry ?? { sent: {} };
    const { mine, theirs } = merge(ancestry, this.partsOf(this.state.value), this.partsOf(rival.value));
    return { mine: this.whole(mine), theirs: this.whole(theirs) };
  }

  /** Makes `value` an edit of a version that was saved elsewhere. */
  private rebase(value: Value, onto: Saved<Value, R>): void {
    const [theirs, mine] = [this.partsOf(onto.value), this.partsOf(value)];
    this.base = onto.revision;
    this.rival = undefined;
    if (isSame(theirs, mine)) this.clear();
    else this.keep(value, afterEditing(startingFrom(theirs), theirs, mine));
    this.replace(value);
    this.takeOver();
  }

  private take({ value, revision }: Saved<Value, R>): void {
    this.base = revision;
    this.replace(value);
  }

  private takeOver(): boolean {
    const { local, kind } = this.source;
    while (!this.unsaved && kind !== 'form' && this.leftovers.length > 0) {
      // Read again, as its page may still be open.
      const record = local.get(kind, this.leftovers.pop()?.path ?? '');
      if (!record) continue;
      this.copies = [record];
      this.unsaved = { ...record.value } as Change<Value, R>;
      this.base = this.unsaved.base;
      this.replace(this.unsaved.value);
      this.update({ ready: true });
    }
    return this.unsaved !== undefined;
  }

  private keep(value: Value, ancestry: Change['ancestry']): void {
    const { source, writer, base } = this;
    const { local, kind } = source;
    // An attempt stores the count as the revision, which must be above its base.
    this.count = Math.max(this.count, typeof base === 'number' ? base : 0) + 1;
    this.unsaved = { value, writer, count: this.count, base, ancestry };
    if (kind === 'form') return;
    const own = local.put<ChangeKind>(kind, `${source.path}/${writer}`, { ...this.unsaved });
    const others = this.copies.filter(({ path }) => path !== own.path);
    // Another page's record goes only once this one is safely in its place.
    if (local.wouldLose(kind, own.path)) this.copies = [...others, own];
    else {
      for (const record of others) local.remove(kind, record);
      this.copies = [own];
    }
  }

  private clear(): void {
    const { local, kind } = this.source;
    for (const record of this.copies) if (kind !== 'form') local.remove(kind, record);
    [this.unsaved, this.rival, this.copies] = [undefined, undefined, []];
  }

  private replace(value: Value): void {
    const { replacements } = this.state;
    this.show(isSame(value, this.state.value) ? {} : { value, replacements: replacements + 1 });
  }

  private show(change: Partial<Saving<Value>>): void {
    const { local, kind } = this.source;
    const { failure, theirs } = { ...this.state, ...change };
    const isUnsaved = this.unsaved !== undefined;
    const isKept = !isUnsaved || (kind !== 'form' && !this.copies.some(({ path }) => local.wouldLose(kind, path)));
    const saveState = this.saveStateAfter(failure, isKept);
    this.update({ ...change, isUnsaved, isKept, saveState, theirs: this.rival && theirs });
  }

  private saveStateAfter(failure: Error | undefined, isKept: boolean): SaveState {
    if (this.rival) return 'conflict';
    if (!failure) return this.unsaved ? 'saving' : 'saved';
    if (statusOf(failure) === 401) return 'signed-out';
    if (this.source.kind === 'form') return 'error';
    const isOffline = failure instanceof ApiError && failure.offline;
    if (!isKept && (isOffline || !(failure instanceof ApiError))) return 'unkept';
    return isOffline ? 'offline' : 'error';
  }

  private flushIn(delayMs: number, flush = this.flush): void {
    if (this.isOpen && this.source.kind !== 'form') this.timer ??= setTimeout(flush, delayMs);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private partsOf(value: Value): Parts {
    return this.source.partsOf?.(value) ?? { whole: value };
  }

  private whole(parts: Parts): Value {
    return (this.source.partsOf ? parts : parts.whole) as Value;
  }
}
