// Usage: npx tsx scripts/bench/topology.ts [URL]. Probes exports of 1,000 and 10,000 queues, no two alike, with twice as
// many bindings. With the address of a running Warren, it also times choosing each file until its picture shows.
import { chromium } from '@playwright/test';
import { openExport } from '../../lib/topology/open-export.ts';
import { Probe } from '../../lib/topology/probe/probe.ts';
import { Topology } from '../../lib/topology/topology.ts';
import { findChromium } from '../setup/browsers.mjs';
import { exportOf } from './large-export.ts';

const [baseURL] = process.argv.slice(2);
const SIZES = [1000, 10_000];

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
