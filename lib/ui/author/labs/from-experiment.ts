// Makes a lab of a playground experiment: its actions become the story, and its programs the solution.

import { stringify } from 'yaml';
import { DEFINITION, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { UNWRITTEN } from '../../../authoring/studio/labs/templates/template.ts';
import { YAML_STYLE } from '../../../authoring/studio/labs/yaml-edit.ts';
import { DEFAULT_RELEASE } from '../../../broker/release-names.ts';
import { brokerSettingIn } from '../../../broker/setting.ts';
import { stemOf } from '../../../grader/answer-files.ts';
import { labelOf } from '../../../grader/live/action-steps.ts';
import { isPythonFile, isStartable, type LiveAction } from '../../../grader/live/actions.ts';
import { nameOf } from '../../../grader/story/plain-stories.ts';
import { literalText } from '../../../lab-format/formula/template.ts';
import type { ActionEntry } from '../../../lab-format/schema/actions.ts';
import type { LabFile } from '../../../lab-format/schema/lab.ts';
import type { StepEntry } from '../../../lab-format/schema/steps.ts';
import { isSame } from '../../../sync/is-same.ts';
import { EXAMPLE } from '../../playground/example.ts';
import type { Work } from '../../playground/link.ts';
import { type Declaration, isDeclaration, setupProgram, unlessEmpty } from './setup-program.ts';

/** A shorter pause is the time that a person takes to click. */
const LEAST_PAUSE_MS = 1000;
const DOWN_MS = 2000;
const SETUP = 'setup.js';
const NODE_STEPS = { 'stop-node': 'stopNode', 'kill-node': 'killNode', 'start-node': 'startNode' } as const;

/** `later` has the bodies of the publishes that join this one. */
function stepOf(action: LiveAction, later: string[]): StepEntry {
  const byHand = (entry: ActionEntry): StepEntry => ({
    do: 'runPeer',
    peer: 'operator',
    label: labelOf(action.kind === 'publish' ? { ...action, copies: action.copies + later.length } : action).slice(
      0,
      220,
    ),
    actions: [entry],
  });
  switch (action.kind) {
    case 'declare-queue': {
      const { name: queue, type, durable, autoDelete, args } = action;
      return byHand({
        do: 'declareQueue',
        queue,
        type,
        durable: durable && undefined,
        autoDelete: autoDelete || undefined,
        arguments: unlessEmpty(args),
      });
    }
    case 'declare-exchange':
      return byHand({
        do: 'declareExchange',
        exchange: action.name,
        type: action.type,
        arguments: unlessEmpty(action.args),
      });
    case 'bind':
      return byHand({
        do: 'bindQueue',
        queue: action.queue,
        exchange: action.exchange,
        key: action.key,
        arguments: unlessEmpty(action.args),
      });
    case 'publish': {
      const { exchange, key, body, headers, expiration, copies, persistent } = action;
      const properties = {
        ...(unlessEmpty(headers) && { headers }),
        ...(expiration && { expiration }),
        ...(!persistent && { deliveryMode: 1 }),
      };
      return byHand({
        do: 'publish',
        items: [body, ...later],
        exchange: exchange || undefined,
        key,
        properties: unlessEmpty(properties),
        copies: copies > 1 ? copies : undefined,
      });
    }
    case 'get':
      return byHand({ do: 'get', queue: action.queue, settle: action.settle });
    case 'rabbitmqctl':
      return { do: 'rabbitmqctl', lines: `rabbitmqctl ${action.line}` };
    case 'start': {
      const { file, args, node } = action;
      const program = file.replace(/\.\w+$/, '');
      return {
        do: 'start',
        program,
        as: nameOf(file) === program ? undefined : nameOf(file),
        args: unlessEmpty(args),
        node: node > 1 ? node : undefined,
      };
    }
    case 'stop':
      return { do: 'stop', program: action.name, only: true };
    case 'restart':
      return { do: 'restartBroker' };
    case 'crash':
      return { do: 'crashBroker' };
    case 'raise-alarm':
    case 'clear-alarm': {
      const { kind, resource, node } = action;
      return { do: kind === 'raise-alarm' ? 'raiseAlarm' : 'clearAlarm', resource, node: node > 1 ? node : undefined };
    }
    default:
      return { do: NODE_STEPS[action.kind], node: action.node };
  }
}

/** Whether it does the same however much time passes after it. */
function isTimeless(action: LiveAction): boolean {
  if (isDeclaration(action)) return !Object.keys(action.args).some((name) => /ttl|expires|max-age/.test(name));
  return action.kind === 'get' || (action.kind === 'publish' && !action.expiration);
}

/** The declarations that an experiment opens with, if it has no code of its author's to be the solution. */
export function setupOf({ files, experiment }: Work): Declaration[] {
  const actions = experiment.actions.map(({ action }) => action);
  const hasOwnCode = Object.entries(files).some(([name, text]) => isStartable(name) && text !== EXAMPLE.files[name]);
  if (hasOwnCode || actions.some(({ kind }) => kind === 'start')) return [];
  const end = actions.findIndex((action) => !isDeclaration(action));
  return actions.slice(0, end < 0 ? undefined : end).filter(isDeclaration);
}

const differOnlyInBody = (one: LiveAction, other: LiveAction) =>
  one.kind === 'publish' && one.copies === 1 && isSame({ ...one, body: '' }, { ...other, body: '' });

/** Numbers the steps that would have the same label. */
function toldApart(story: StepEntry[]): StepEntry[] {
  return story.map((step) => {
    if (step.do !== 'runPeer') return step;
    const alike = story.filter((other) => other.do === 'runPeer' && other.label === step.label);
    return alike.length > 1
      ? { ...step, label: `${step.label} (${alike.indexOf(step) + 1} of ${alike.length})` }
      : step;
  });
}

function storyOf({ experiment: { actions, clockMs } }: Work): StepEntry[] {
  // Until there is a message or a program, time changes nothing.
  const first = actions.every(({ action }) => isTimeless(action))
    ? -1
    : actions.findIndex(({ action }) => action.kind === 'publish' || action.kind === 'start');
  const groups: { action: LiveAction; later: string[]; isPaused: boolean; pauseMs: number }[] = [];
  for (const [index, { at, action }] of actions.entries()) {
    const takenMs = action.kind === 'restart' || action.kind === 'crash' ? DOWN_MS : 0;
    const pauseMs = (actions[index + 1]?.at ?? clockMs) - at - takenMs;
    const isPaused = first >= 0 && index >= first && pauseMs >= LEAST_PAUSE_MS;
    const last = groups.at(-1);
    if (action.kind === 'publish' && last && !last.isPaused && differOnlyInBody(last.action, action))
      Object.assign(last, { later: [...last.later, action.body], isPaused, pauseMs });
    else groups.push({ action, later: [], isPaused, pauseMs });
  }
  return groups.flatMap(({ action, later, isPaused, pauseMs }): StepEntry[] => {
    const step = JSON.parse(JSON.stringify(stepOf(action, later)), (_, value) =>
      typeof value === 'string' ? literalText(value) : value,
    );
    const pause = {
      do: 'advance',
      by: `${Math.round(pauseMs / 1000)} seconds`.replace(/^1 seconds/, '1 second'),
    } as const;
    return isPaused ? [step, pause] : [step];
  });
}

export function labOfExperiment(work: Work): LabFiles {
  const { nodes, release, actions } = work.experiment;
  const setup = setupOf(work);
  // As they last ran, since the editor's may be half changed.
  const sources = Object.assign(
    setup.length > 0 ? { [SETUP]: setupProgram(setup) } : {},
    work.files,
    ...actions.map(({ action }) => ('files' in action ? action.files : {})),
  );
  const started = [...new Set(actions.flatMap(({ action }) => (action.kind === 'start' ? action.file : [])))];
  const programs = started.length > 0 ? started : Object.keys(sources).filter(isStartable).slice(0, 1);
  const names = programs.length > 0 ? programs : ['main.js'];
  const story = storyOf(work);
  if (started.length === 0) {
    const run: StepEntry = { do: 'run', program: nameOf(names[0] ?? '') };
    if (setup.length > 0) story.splice(0, setup.length, run);
    else story.push(run);
  }
  const queues = new Set(setup.flatMap((action) => (action.kind === 'declare-queue' ? literalText(action.name) : [])));

  const files: LabFiles = {};
  for (const [name, text] of Object.entries<string>(sources)) {
    const folder = isPythonFile(name) ? 'python/' : '';
    if (names.includes(name)) files[`solution/${folder}${name}`] = text;
    else if (!isStartable(name) || names.some((program) => sources[program]?.includes(`./${name}`)))
      files[`starter/${folder}${name}`] = text;
  }
  const [javascript, python] = UNWRITTEN;
  for (const name of names) {
    files[`starter/${isPythonFile(name) ? name.replace(/\.py$/, '.js') : name}`] = javascript;
    if (names.some(isPythonFile)) files[`starter/python/${stemOf(name)}.py`] = python;
  }

  const lab: Omit<LabFile, 'id' | 'title'> = {
    brief: `Say here what ${names.map((name) => `\`${name}\``).join(' and ')} must do, with every name and number that it needs.`,
    ...(nodes === 3 && { nodes }),
    ...(release !== DEFAULT_RELEASE && { release }),
    ...brokerSettingIn(work.experiment),
    story: toldApart(story),
    goals: [
      {
        id: 'runs',
        title: queues.size > 0 ? 'Every queue is declared, without an error' : 'The code runs without an error',
        checks: [
          ...names.map((name) => ({ check: 'ranCleanly' as const, program: nameOf(name) })),
          ...[...queues].map((queue) => ({ check: 'exists' as const, queue })),
        ],
      },
    ],
  };
  return { ...files, [DEFINITION]: stringify(lab, { ...YAML_STYLE, aliasDuplicateObjects: false }) };
}
