// The README of a project that `--init` writes. It says what the program does now, since that may be nothing.
import type { LabOutline } from '../../grader/report.ts';
import { nameOf } from '../../grader/story/plain-stories.ts';
import { briefOf } from './brief.ts';

export interface ProjectFacts {
  outline: LabOutline;
  role: string;
  /** The language's name. */
  title: string;
  /** The file in which the program starts. */
  main: string;
  /** Only if the lab has no starter in this language: the JavaScript one's path, and the languages that have one. */
  lacking?: { original?: string; others: string[] };
  /** The lab's other files that the student may change, and the files that a run is given. */
  editable: string[];
  inputs: string[];
  commands: string[];
}

const listed = (names: string[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en-GB', { type }).format(names.map((name) => `\`${name}\``));

export function aboutStarter({ role, title, main, lacking }: ProjectFacts): string {
  if (!lacking) return `\`${main}\` is \`${nameOf(role)}\`, as the brief describes it. Run it before you change it.`;
  const { original, others } = lacking;
  const options = others.map((language) => `--init ${language}`);
  return [
    `This lab has no starter in ${title}, so \`${main}\` only connects to the broker.`,
    ...(original
      ? [
          `The program that the brief describes is \`${original}\`. Write the same in ${title} first, and run it.`,
          'If that program has a fault, you should then see it.',
        ]
      : []),
    ...(options.length > 0 ? [`To get a ready starter, use ${listed(options, 'disjunction')} in another folder.`] : []),
  ].join(' ');
}

function aboutTheRest({ outline, role, editable, inputs }: ProjectFacts): string[] {
  const others = (outline.roles ?? []).filter((one) => one !== role).map(nameOf);
  return [
    'The address of the broker is in `AMQP_URL`, and for Spring in `SPRING_RABBITMQ_ADDRESSES`.',
    inputs.length > 0 && `Each run gets its own ${listed(inputs)}. What is here now is a sample.`,
    editable.length > 0 && `You can change ${listed(editable)} too. Each run reads that from this folder.`,
    others.length > 0 &&
      `The lab’s solution plays ${listed(others)}, so that part of the task is done for you. To do it yourself, change \`--program\`.`,
    outline.hints.length > 0 && 'The lab’s page has hints.',
  ].filter((line) => line !== false);
}

export const readmeOf = (facts: ProjectFacts) =>
  `${[
    briefOf(facts.outline),
    '## Your program',
    aboutStarter(facts),
    facts.commands.map((line) => `    ${line}`).join('\n'),
    aboutTheRest(facts)
      .map((line) => `- ${line}`)
      .join('\n'),
  ].join('\n\n')}\n`;
