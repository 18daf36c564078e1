import { Probe } from '../../topology/probe/probe.ts';
import { Topology } from '../../topology/topology.ts';
import type { ProbeMessage, ProbeRequest } from './probe-messages.ts';

const REPORT_EVERY_MS = 200;

const post = (message: ProbeMessage) => self.postMessage(message);
let probe: Probe | undefined;

async function serve(request: ProbeRequest): Promise<void> {
  if (request.type === 'replay') {
    if (probe) post({ type: 'replay', replay: await probe.replay(request.of) });
    return;
  }
  probe = new Probe(new Topology(request.definitions, request.release));
  post({ type: 'outline', outline: probe.outline });
  let reportedAt = performance.now();
  const findings = await probe.findings((done) => {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    post({ type: 'progress', done });
  });
  post({ type: 'findings', findings });
}

self.addEventListener('message', ({ data }: MessageEvent<ProbeRequest>) => {
  serve(data).catch((error) => post({ type: 'failed', message: String(error) }));
});
