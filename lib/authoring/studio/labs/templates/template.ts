import type { LabFiles } from '../lab-files.ts';

/** A small lab that passes the check as it is. Its lab.yaml has no id and no title. */
export interface Template {
  title: string;
  about: string;
  files: LabFiles;
}

type Program = [javascript: string, python: string];

const INPUT = [
  "import { readFileSync } from 'node:fs';\n",
  "const items = JSON.parse(readFileSync('input.json', 'utf8'));\n",
  "with open('input.json') as file:\n    items = json.load(file)\n\n",
];

/** A program that connects, and then does what is given. One that `ends` closes its connection. */
export function program([javascript, python]: Program, { readsInput = false, ends = true } = {}): Program {
  const [imported = '', read = '', readInPython = ''] = readsInput ? INPUT : [];
  return [
    `${imported}import amqp from 'amqplib';

${read}const connection = await amqp.connect(process.env.AMQP_URL);
const channel = await connection.createConfirmChannel();

${javascript}
${ends ? '\nawait connection.close();\n' : ''}`,
    `${readsInput || python.includes('json.') ? 'import json\n' : ''}import os

import pika

${readInPython}connection = pika.BlockingConnection(pika.URLParameters(os.environ['AMQP_URL']))
channel = connection.channel()
channel.confirm_delivery()

${python}
${ends ? '\nconnection.close()\n' : ''}`,
  ];
}

/** The files of one program in each answer, by the answer's folder. */
export const answers = (name: string, programs: Record<string, Program>): LabFiles =>
  Object.fromEntries(
    Object.entries(programs).flatMap(([folder, [javascript, python]]) => [
      [`${folder}/${name}.js`, javascript],
      [`${folder}/python/${name}.py`, python],
    ]),
  );

export const UNWRITTEN = program(['// Your code goes here.', '# Your code goes here.']);

export const TICKETS = `\
  - is: range
    name: count
    when: there are {} tickets
    min: 2
    max: 20
    usual: 4
  - is: records
    name: items
    min: $count
    fields:
      - { is: id, name: id, prefix: ticket }
      - { is: random, name: size, min: 1, max: 6 }`;
