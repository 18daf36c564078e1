// Usage: npx tsx scripts/bench/topology.ts [URL]. Probes exports of 1,000 and 10,000 queues, no two alike, with twice as
// many bindings. With the address of a running Warren, it also times choosing each file until its picture shows.
import { chromium } from '@playwright/test';
import { openExport } from '../../lib/topology/open-export.ts';
import { Probe } from '../../lib/topology/probe/probe.ts';
import { Topology } from '../../lib/topology/topology.ts';
import { findChromium } from '../setup/browsers.mjs';

const [baseURL] = process.argv.slice(2);
const SIZES = [1000, 10_000];
const QUEUES_PER_EXCHANGE = 20;

const range = (length: number) => Array.from({ length }, (_, index) => index);

/** Each queue has limits of its own, every fifth a policy of its own, and half dead-letter to one shared exchange. */
function exportOf(size: number): string {
  const queues = range(size).map((n) => ({
    name: `queue.${n}`,
    arguments: {
      'x-queue-type': n % 3 === 0 ? 'classic' : 'quorum',
      'x-max-length': 1000 + n,
      ...(n % 4 === 0 && { 'x-message-ttl': 60_000 + n }),
      ...(n % 7 === 0 && { 'x-overflow': 'reject-publish' }),
      ...(n % 2 === 0 && { 'x-dead-letter-exchange': 'dlx', 'x-dead-letter-routing-key': `dead.${n + 1}` }),
    },
  }));
  const bindings = range(size).flatMap((n) => {
    const [to, source] = [
      { destination: `queue.${n}`, destination_type: 'queue' },
      `in.${Math.floor(n / QUEUES_PER_EXCHANGE)}`,
    ];
    return [
      { ...to, source, routing_key: `event.${n}.*` },
      n % 2 === 1 ? { ...to, source: 'dlx', routing_key: `dead.${n}` } : { ...to, source: 'amq.fanout' },
    ];
  });
  const exchanges = [
    { name: 'dlx', type: 'direct' },
    ...range(size / QUEUES_PER_EXCHANGE).map((n) => ({ name: `in.${n}`, type: 'topic' })),
  ];
  const policies = [
    { name: 'all', pattern: '.*', definition: { 'max-length-bytes': 1e9 } },
    ...range(size / 5).map((n) => ({
      name: `p${n}`,
      pattern: `^queue\\.${5 * n}$`,
      priority: 1,
      definition: { expires: 1e6 + n },
    })),
  ];
  return JSON.stringify({ rabbit_version: '4.3.0', queues, exchanges, bindings, policies });
}

function print(what: string, times: number[]): void {
  const [small = 1, large = 1] = times;
  console.log(
    `${what}: ${times.map((ms) => `${(ms / 1000).toFixed(2)} s`).join(' and ')}, ${(large / small).toFixed(1)} times`,
  );
}

const probed = { real: [] as number[], cpu: [] as number[] };
for (const size of SIZES) {
  const text = exportOf(size);
  const [startedAt, usedBefore] = [performance.now(), process.cpuUsage()];
  const { hosts, release } = openExport(text);
  for (const { definitions } of hosts) await new Probe(new Topology(definitions, release)).findings();
  const { user, system } = process.cpuUsage(usedBefore);
  probed.real.push(performance.now() - startedAt);
  probed.cpu.push((user + system) / 1000);
}
print('Probed', probed.real);
print('Probed, in CPU time', probed.cpu);

if (baseURL) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const drawn: number[] = [];
  for (const size of SIZES) {
    const page = await browser.newPage({ baseURL });
    page.setDefaultTimeout(120_000);
    await page.goto('/playground/topology', { waitUntil: 'networkidle' });
    const file = { name: 'definitions.json', mimeType: 'application/json', buffer: Buffer.from(exportOf(size)) };
    const startedAt = performance.now();
    await page.locator('input[type=file]').setInputFiles(file);
    await page.locator('button[data-kind=queue]').first().waitFor();
    drawn.push(performance.now() - startedAt);
    await page.close();
  }
  print('Drawn', drawn);
  await browser.close();
}
