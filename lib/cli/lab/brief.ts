import type { LabOutline } from '../../grader/report.ts';

export const briefOf = ({ title, brief, steps, goals }: LabOutline) =>
  [
    `# ${title}`,
    // The program is in a file of the student's choosing, and seldom in JavaScript.
    brief.replace(/`([\w-]+)\.[cm]?[jt]s`/g, '`$1`').trim(),
    `The story:\n${steps.map(({ label }, index) => `${index + 1}. ${label}`).join('\n')}`,
    `The goals:\n${goals.map((goal) => `- ${goal.title}`).join('\n')}`,
  ].join('\n\n');
