import type { Definitions } from '../../../broker/definitions/entries.ts';
import type { Release } from '../../../broker/release-names.ts';
import type { ProbeMessage, ProbeRequest } from '../../../hosts/browser/probe-messages.ts';
import type { Outline } from '../../../topology/outline.ts';
import type { Case, Finding, ProbeReplay } from '../../../topology/probe/probe.ts';
import { Observable } from '../../kit/observable.ts';

interface ProbeState {
  /** Both stay from the run before, until this one has its own. */
  outline: Outline | null;
  findings: Finding[] | null;
  isRunning: boolean;
  /** How many queues have been played. */
  done: number;
  failure: string | null;
  replay: ProbeReplay | null;
}

/** The probe of one virtual host, in a worker, so that not even a slow pattern in a policy can freeze the page. */
export class ProbeStore extends Observable<ProbeState> {
  private worker: Worker | undefined;

  constructor(private readonly runnerUrl: string) {
    super({ outline: null, findings: null, isRunning: true, done: 0, failure: null, replay: null });
  }

  /** Returns what stops it. */
  run(definitions: Definitions, release: Release): () => void {
    this.worker?.terminate();
    const worker = new Worker(`${this.runnerUrl}/probe-worker.js`, { type: 'module' });
    worker.onmessage = ({ data }) => this.hear(data);
    worker.onerror = () => this.hear({ type: 'failed', message: 'It could not be loaded. Check your connection.' });
    this.worker = worker;
    this.update({ isRunning: true, done: 0, failure: null, replay: null });
    this.send({ type: 'probe', definitions, release });
    return () => this.worker?.terminate();
  }

  askForReplay(of: Case): void {
    this.update({ replay: null });
    this.send({ type: 'replay', of });
  }

  private send(request: ProbeRequest): void {
    this.worker?.postMessage(request);
  }

  private hear(message: ProbeMessage): void {
    if (message.type === 'failed') this.update({ failure: message.message, isRunning: false, findings: null });
    else if (message.type === 'findings') this.update({ findings: message.findings, isRunning: false });
    else {
      const { type: _type, ...news } = message;
      this.update(news);
    }
  }
}
