import { DEFAULT_RELEASE } from '../broker/release-names.ts';
import { brokerSettingIn } from '../broker/setting.ts';
import { stemOf } from './answer-files.ts';
import { describeSpace } from './explore/describe-space.ts';
import { dataFor } from './grade-lab.ts';
import type { Lab } from './lab.ts';
import type { LabOutline } from './report.ts';

/** Step labels are shown before any seed is drawn, so they should not depend on the data. */
export function outlineOf(lab: Lab): LabOutline {
  const steps = lab.story(dataFor(lab, 1)).filter(({ kind }) => kind !== 'checkpoint');
  const broker = brokerSettingIn(lab);
  return {
    id: lab.id,
    title: lab.title,
    brief: lab.brief.trim().replace(/^[ \t]+/gm, ''),
    steps: steps.map(({ kind, label }) => ({ kind, label })),
    goals: lab.goals.map((define) => define()).map(({ id, title }) => ({ id, title })),
    hints: lab.hints ?? [],
    readOnly: lab.readOnly ?? [],
    roles: rolesIn(lab),
    ...(lab.plays !== undefined && { varies: describeSpace(lab) }),
    nodes: lab.nodes ?? 1,
    release: lab.release ?? DEFAULT_RELEASE,
    ...(Object.keys(broker).length > 0 && { broker }),
    ...(lab.onCall && { system: lab.onCall.system.trim().replace(/^[ \t]+/gm, '') }),
    ...(lab.alsoOn && { alsoOn: lab.alsoOn }),
  };
}

function rolesIn(lab: Lab): string[] {
  const fixed = (lab.readOnly ?? []).map(stemOf);
  const entries = lab
    .story(dataFor(lab, 1))
    .flatMap((step) => ('program' in step && 'entry' in step.program ? step.program.entry : []));
  return [...new Set(entries)].filter((entry) => !fixed.includes(stemOf(entry)));
}
