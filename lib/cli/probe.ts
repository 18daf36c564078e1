import { grouped } from '../broker/definitions/left-out.ts';
import { DefinitionsError, type HostInFile } from '../broker/definitions/read.ts';
import { decodeFile } from '../hosts/text/decode.ts';
import { type Export, MAX_EXPORT_BYTES, openExport, TOO_LARGE } from '../topology/open-export.ts';
import { ASSUMPTIONS, KIND_IDS, KINDS } from '../topology/probe/kinds.ts';
import { type Case, type Finding, Probe } from '../topology/probe/probe.ts';
import { verdictOf } from '../topology/probe/verdict.ts';
import { Topology } from '../topology/topology.ts';
import { Refusal } from '../words/refusal.ts';
import { type Command, parseOptions, text } from './command.ts';
import { ENCODING_HELP, withEncoding } from './encoding.ts';
import { readUpTo } from './files.ts';
import { describeProbe, type ProbedHost } from './probe-text.ts';
import { RELEASE_LIST, releaseFrom } from './release-option.ts';

const help = `Usage: warren probe FILE [--vhost V] [--release R] [--accept FINDING[=QUEUE]]... [--json]

Reads a definitions.json, and plays a restart, a crash, a lost node, a flood, a
poison message, an absent consumer and expiry on each of its queues. It prints
what is lost, duplicated or blocked, and what grows without bound.

  --vhost V         only this virtual host (default: all)
  --release R       ${RELEASE_LIST} (default: the nearest to the file's own)
  --accept FINDING  leave out a finding that you accept, such as node-lost, or
                    only for one queue, as in expired=prices
  --json            print the result as JSON, with every queue
  ${ENCODING_HELP}

Exits 1 if a confirmed, persistent message can be lost, and 0 if not. Exits 2 if
the file cannot be read, or if nothing is lost but RabbitMQ refuses a part of it.`;

async function exportAt(path: string, encoding?: string): Promise<Export> {
  const bytes = await readUpTo(path, MAX_EXPORT_BYTES);
  if (bytes.length > MAX_EXPORT_BYTES) throw new Refusal(TOO_LARGE);
  try {
    return openExport(decodeFile(bytes, { encoding, name: path }).text);
  } catch (error) {
    throw error instanceof DefinitionsError ? new Refusal(`${path}: ${error.message}`) : error;
  }
}

function hostsIn({ hosts }: Export, vhost: string | undefined): HostInFile[] {
  if (vhost === undefined) return hosts;
  const chosen = hosts.filter(({ definitions }) => definitions.vhost === vhost);
  if (chosen.length > 0) return chosen;
  const names = hosts.map(({ definitions }) => JSON.stringify(definitions.vhost)).join(', ');
  throw new Refusal(`the file has no virtual host "${vhost}". It has ${names}.`);
}

function acceptance(typed: string[]): (finding: Finding, one: Case) => boolean {
  const unknown = typed.find((item) => !KIND_IDS.some((kind) => kind === item.split('=')[0]));
  if (unknown !== undefined) throw new Refusal(`--accept takes one of ${KIND_IDS.join(', ')}, not "${unknown}"`);
  const accepted = new Set(typed);
  return ({ kind }, { name }) => accepted.has(kind) || accepted.has(`${kind}=${name}`);
}

const asJson = ({ findings, verdict, leftOut, ...host }: ProbedHost) => ({
  ...host,
  canLose: verdict.answer === 'loses',
  summary: verdict.text,
  findings: findings.map(({ kind, cases }) => ({
    id: kind,
    ...KINDS[kind],
    cases: cases.map(({ of, name, detail, play }) => ({ [of]: name, scenario: play.scenario, detail })),
  })),
  leftOut: grouped(leftOut),
});

export const command: Command = {
  help,
  async run(args) {
    const { values, positionals } = parseOptions(args, {
      ...{ vhost: text, release: text, encoding: text },
      accept: { ...text, multiple: true },
      json: { type: 'boolean' },
    });
    const [path, ...extra] = positionals;
    if (path === undefined || extra.length > 0) throw new Refusal('name one file, such as definitions.json');
    const isAccepted = acceptance(values.accept ?? []);
    const asked = values.release === undefined ? undefined : releaseFrom(values.release);
    const file = await withEncoding(values.encoding, (encoding) => exportAt(path, encoding));
    const release = asked ?? file.release;

    const hosts: ProbedHost[] = [];
    for (const host of hostsIn(file, values.vhost)) {
      const topology = new Topology(host.definitions, release);
      const all = await new Probe(topology).findings();
      const findings = all
        .map((finding) => ({ ...finding, cases: finding.cases.filter((one) => !isAccepted(finding, one)) }))
        .filter(({ cases }) => cases.length > 0);
      const accepted = all.flatMap(({ cases }) => cases).length - findings.flatMap(({ cases }) => cases).length;
      const [queues, leftOut] = [topology.queues.size, [...host.leftOut, ...topology.leftOut]];
      const verdict = verdictOf(findings, queues, [...leftOut, ...file.leftOut]);
      hosts.push({ vhost: host.definitions.vhost, queues, accepted, findings, leftOut, verdict });
    }

    const answers = new Set(hosts.map(({ verdict }) => verdict.answer));
    const canLose = answers.has('loses');
    const json = () => ({
      release,
      canLose,
      vhosts: hosts.map(asJson),
      leftOut: grouped(file.leftOut),
      assumptions: ASSUMPTIONS,
    });
    console.log(values.json ? JSON.stringify(json(), null, 2) : describeProbe(hosts, file.leftOut, release));
    if (!canLose && answers.has('open'))
      throw new Refusal('RabbitMQ refuses a part of the file. See what was left out.');
    return canLose ? 1 : 0;
  },
};
