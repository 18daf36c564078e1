import { processWide } from '../../hosts/node/process-wide.ts';
import type { Remark } from '../remark.ts';

/** What the pages of `warren dev` are told. */
export interface DevState {
  /** Changes with anything below. */
  serial: number;
  /** Changes with each save. */
  savedAt: number;
  /** Starts of addresses whose content is broken. An open page keeps what it has, and with that the reader's place. */
  broken: string[];
  /** Files are named from the watched folder. */
  remarks: Remark[];
  isChecking: boolean;
}

/** Holds the state, and wakes those who wait for the next one. */
export class DevBoard {
  state: DevState = { serial: Date.now(), savedAt: Date.now(), broken: [], remarks: [], isChecking: true };
  private readonly waiting = new Set<() => void>();

  post(change: Partial<DevState>): void {
    this.state = { ...this.state, ...change, serial: this.state.serial + 1 };
    for (const wake of this.waiting) wake();
  }

  /** The first state that is not number `serial`, or the same one when time is up. */
  after(serial: number, withinMs: number): Promise<DevState> {
    if (serial !== this.state.serial) return Promise.resolve(this.state);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.waiting.delete(wake);
        resolve(this.state);
      };
      const timer = setTimeout(wake, withinMs);
      this.waiting.add(wake);
    });
  }
}

/** Only `warren dev` puts a board here. No setting can, so a site for students never has the author's routes. */
export const devMode = () => processWide<{ board?: DevBoard }>('devMode', () => ({}));
