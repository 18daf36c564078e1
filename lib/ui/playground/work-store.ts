import type { Experiment } from '../../grader/live/experiment.ts';
import type { SourceFiles } from '../../sandbox/source.ts';
import { messageOfError } from '../kit/message-of-error.ts';
import { Observable } from '../kit/observable.ts';
import { PLAYGROUND_PATH } from '../workbench/playground-link.ts';
import { EXAMPLE } from './example.ts';
import { fragmentOf, type Work, workIn } from './link.ts';
import { readTabCopy, writeTabCopy } from './tab-copy.ts';

/** Safari throws once the address has been replaced 100 times in 30 seconds. */
const SAVE_EVERY_MS = 1_000;

interface WorkState {
  /** Null until the address has been read. */
  work: Work | null;
  /** Goes up whenever the broker is to be replaced. */
  generation: number;
  /** The experiment came in a link, and nobody has asked to play it yet. */
  isOffered: boolean;
  notice: string;
  /** Leaving the page would lose something. */
  isAtRisk: boolean;
  isCopied: boolean;
}

/** Since this document was loaded. Later visits come by links within the site. */
let isFirstVisit = true;

/** A reload takes the address as it was before the page's last save, so the tab's copy is the newer one. */
function wasReloaded(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' && new URL(entry.name).pathname === PLAYGROUND_PATH;
}

/** The files and the experiment. They are kept in the address and by the tab, so each tab has its own. */
export class WorkStore extends Observable<WorkState> {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private address = '';
  private isUnsaved = false;

  constructor(private readonly viewerId: string | null) {
    super({ work: null, generation: 0, isOffered: false, notice: '', isAtRisk: false, isCopied: false });
  }

  /** Opens the address, and follows it until the function that it returns is called. */
  readonly attach = (): (() => void) => {
    const detaching = new AbortController();
    const { signal } = detaching;
    addEventListener('hashchange', (event) => this.follow(event), { signal });
    addEventListener('pagehide', () => this.save(), { signal });
    this.open(isFirstVisit && wasReloaded());
    isFirstVisit = false;
    return () => {
      detaching.abort();
      this.save();
    };
  };

  readonly setFiles = (files: SourceFiles) => this.change({ files });

  /** When only the clock has moved, the address is left alone until there is more to say. */
  readonly setExperiment = (experiment: Experiment, isOnlyClock: boolean): void => {
    const { work } = this.state;
    if (!work || experiment.actions.length === 0) return;
    this.isUnsaved = true;
    this.update({ work: { ...work, experiment } });
    if (!isOnlyClock) this.saveSoon();
  };

  /** Plays the work's experiment on a new broker. */
  readonly replaceBroker = (changes: Partial<Work> = {}, isOffered = false): void => {
    this.update({ generation: this.state.generation + 1, isOffered });
    this.change(changes);
  };

  readonly copyLink = async (): Promise<void> => {
    const { work } = this.state;
    if (!work) return;
    try {
      const link = `${location.origin}${PLAYGROUND_PATH}#${fragmentOf(work)}`;
      this.isUnsaved = true;
      this.saveSoon();
      await navigator.clipboard.writeText(link);
      this.update({ isCopied: true });
      setTimeout(() => this.update({ isCopied: false }), 2 * SAVE_EVERY_MS);
    } catch {
      if (this.save() && !this.state.notice)
        this.update({
          notice: 'The browser would not let this page copy. The link is this page’s address: copy it from there.',
        });
    }
  };

  /** Opens another page with the work after its `#`, or says why no link can hold it. */
  handTo(href: string): void {
    try {
      if (this.state.work) window.open(`${href}#${fragmentOf(this.state.work)}`);
    } catch (error) {
      this.update({ notice: messageOfError(error) });
    }
  }

  private open(isReload = false): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.address = location.hash.slice(1);
    const copy = readTabCopy(this.viewerId);
    const kept = isReload || this.address === '' || this.address === copy?.address ? copy : undefined;
    const fragment = kept?.fragment ?? this.address;
    const opened = { generation: this.state.generation + 1, isAtRisk: false };
    try {
      const work = fragment === '' ? EXAMPLE : workIn(fragment);
      this.update({ ...opened, work, isOffered: work.experiment.actions.length > 0 && !kept?.isOwn, notice: '' });
      this.isUnsaved = fragment !== '';
      this.saveSoon();
    } catch (error) {
      const notice = `${messageOfError(error)} Here is the usual example instead.`;
      this.update({ ...opened, work: EXAMPLE, isOffered: false, notice });
      this.isUnsaved = false;
    }
  }

  private follow({ oldURL }: HashChangeEvent): void {
    // The skip link changes the fragment too, and would take the work out of the address.
    if (document.getElementById(location.hash.slice(1))) history.replaceState(history.state, '', oldURL);
    else this.open();
  }

  private change(changes: Partial<Work>): void {
    const { work } = this.state;
    this.update({ work: work && { ...work, ...changes }, isCopied: false });
    this.isUnsaved = true;
    this.saveSoon();
  }

  private saveSoon(): void {
    this.timer ??= setTimeout(() => this.save(), SAVE_EVERY_MS);
  }

  /** Returns whether the address now holds the work. */
  private save(): boolean {
    const { work, isOffered } = this.state;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!work || !this.isUnsaved) return true;
    try {
      const fragment = fragmentOf(work);
      const isInAddress = this.replaceAddress(fragment);
      const isKept = writeTabCopy({ fragment, address: this.address, isOwn: !isOffered, viewerId: this.viewerId });
      this.isUnsaved = !isInAddress;
      this.update({ notice: '', isAtRisk: !isKept });
      return isInAddress;
    } catch (error) {
      const notice = `${messageOfError(error)} Until that is mended, a link or a reload does not keep your changes.`;
      this.update({ notice, isAtRisk: true });
      return false;
    }
  }

  private replaceAddress(fragment: string): boolean {
    // By the time that this page is taken down, the address is already the next one's.
    if (location.pathname !== PLAYGROUND_PATH) return false;
    try {
      if (location.hash !== `#${fragment}`) history.replaceState(history.state, '', `${PLAYGROUND_PATH}#${fragment}`);
      this.address = fragment;
      return true;
    } catch {
      this.saveSoon();
      return false;
    }
  }
}
