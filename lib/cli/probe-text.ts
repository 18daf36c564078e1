// The probe's report, for a terminal.
import { grouped, type LeftOut } from '../broker/definitions/left-out.ts';
import type { Release } from '../broker/release-names.ts';
import { ASSUMPTIONS, EFFECTS, KINDS } from '../topology/probe/kinds.ts';
import type { Finding } from '../topology/probe/probe.ts';
import { countOf, type Verdict } from '../topology/probe/verdict.ts';
import { counted, formatCount } from '../words/counted.ts';

const MOST_NAMED = 12;
const MOST_LINES = 8;

export interface ProbedHost {
  vhost: string;
  queues: number;
  /** How many cases `--accept` left out. */
  accepted: number;
  findings: Finding[];
  leftOut: LeftOut[];
  verdict: Verdict;
}

function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
}

function describeFinding(finding: Finding): string[] {
  const { effect, title, happens, assumes, fix } = KINDS[finding.kind];
  const byDetail = new Map<string | undefined, string[]>();
  for (const { detail, name } of finding.cases) if (!byDetail.get(detail)?.push(name)) byDetail.set(detail, [name]);
  const cases = [...byDetail].map(([detail, names]) => `    ${some(names)}${detail ? `: ${detail}` : ''}`);
  const rest = cases.splice(MOST_LINES);
  return [
    '',
    `${EFFECTS[effect].toUpperCase()}  ${title} (${countOf(finding)}) [${finding.kind}]`,
    ...cases,
    ...(rest.length > 0 ? ['    … --json lists the others.'] : []),
    `  ${happens}`,
    `  Assumes: ${assumes}`,
    `  To do: ${fix}`,
  ];
}

function describeLeftOut(heading: string, items: LeftOut[]): string[] {
  const lines = grouped(items).map(
    ({ what, names, why }) => `  ${what}${names.length > 0 ? ` (${some(names)})` : ''}: ${why}`,
  );
  return lines.length > 0 ? ['', heading, ...lines] : [];
}

export function describeProbe(hosts: ProbedHost[], leftOut: LeftOut[], release: Release): string {
  const lines = [
    ...hosts.flatMap(({ vhost, queues, accepted, findings, verdict, leftOut: own }, index) => [
      ...(index > 0 ? [''] : []),
      `Virtual host ${vhost}: ${counted(queues, 'queue')}, played on RabbitMQ ${release}`,
      accepted > 0 ? `${verdict.text} That leaves out ${counted(accepted, 'case')} that you accept.` : verdict.text,
      ...findings.flatMap(describeFinding),
      ...describeLeftOut('Left out:', own),
    ]),
    ...describeLeftOut('Left out of the whole file:', leftOut),
    '',
    'Every play assumes:',
    ...ASSUMPTIONS.map((line) => `  ${line}`),
    '',
    'To watch a finding and read its lesson, open the file at /playground/topology on a Warren site.',
  ];
  // A name must not be able to move the terminal's cursor.
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
