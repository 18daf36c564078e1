// How a synced value stands, as its editor sees it.
import { ApiError } from '../kit/api.ts';

/** Worst first. `offline` means that the change is kept in this browser, and `unkept` that it could not be. */
const SAVE_STATES = ['unkept', 'conflict', 'error', 'signed-out', 'offline', 'saving', 'saved'] as const;

export type SaveState = (typeof SAVE_STATES)[number];

export const worstOf = (states: SaveState[]) => SAVE_STATES.find((state) => states.includes(state)) ?? 'saved';

export interface Saving<Value> {
  /** False until the saved value is known. Until then it must not be edited. */
  ready: boolean;
  value: Value;
  /** Counts the times that `value` was replaced by anything but an edit here. */
  replacements: number;
  saveState: SaveState;
  /** There is a change that the server has not confirmed. */
  isUnsaved: boolean;
  /** False while such a change would go with the page. */
  isKept: boolean;
  /** Why the last request failed. */
  failure?: Error;
  /** What `takeTheirs` would give, while the same part was changed here and elsewhere. */
  theirs?: Value;
  /** The latest version that lost a conflict. */
  spare?: { value: Value; isKept: boolean };
  set(value: Value, delayMs?: number): void;
  keepMine(): void;
  takeTheirs(): void;
  /** Swaps the value with the spare, so that this can be undone too. */
  bringBack(): void;
  discardSpare(): void;
}

/** For a form that holds its own fields: what was typed since the last save takes part in each choice. */
export function withTyping<Value>(saving: Saving<Value>, typed: Value | undefined): Saving<Value> {
  const after = (choose: () => void) => () => {
    if (typed !== undefined) saving.set(typed);
    choose();
  };
  const { keepMine, takeTheirs, bringBack } = saving;
  return { ...saving, keepMine: after(keepMine), takeTheirs: after(takeTheirs), bringBack: after(bringBack) };
}

export const statusOf = (failure: unknown) => (failure instanceof ApiError ? failure.status : undefined);
