import { counted } from '../../../words/counted.ts';
import type { Assignment } from '../../assignments/schedule.ts';
import { headlineOf, type NumberedQuestion } from '../scored-work.ts';
import { folderOf } from './layout.ts';

const WHICH = { best: 'their best', first: 'their first', latest: 'their latest', average: 'their latest' };

/** For whoever unpacks the zip. `about` names the class, the section and the time. */
export function readme({ title, rules }: Assignment, about: string, count: number, questions: NumberedQuestion[]) {
  const lines = questions.map((asked) => {
    const folder = folderOf(asked);
    return `${asked.number}. ${headlineOf(asked.snapshot, asked.question)}${folder ? ` (in ${folder})` : ''}`;
  });
  return `${title}
${about}

This is the work of ${counted(count, 'student')}. Each has one attempt here: ${WHICH[rules.counts]} one that was
handed in, or their work on the lesson's own page if that counts. The folder's name
says which. students.csv lists everyone, with their short answers.

Questions

${lines.join('\n')}

Folders

  QUESTION/LANGUAGE/submissions/STUDENT/   The files that the student could change
  QUESTION/LANGUAGE/starter/               What students began from, with the read-only files

A student has no folder for a question that they left blank, or for a lab whose
starter they did not change.

To compare them, go into one LANGUAGE folder and run JPlag or MOSS:

  javascript  java -jar jplag.jar -l javascript -bc starter submissions
              moss -l javascript -d $(printf -- '-b %s ' starter/*) submissions/*/*
  python      java -jar jplag.jar -l python3 -bc starter submissions
              moss -l python -d $(printf -- '-b %s ' starter/*) submissions/*/*
  text        java -jar jplag.jar -l text submissions
              moss -l ascii -d submissions/*/*

JPlag runs on your computer. MOSS sends the files to its server, with the students'
names in the folders' names. Right answers to a short lab are often alike, so a
match is a reason to read the work, and no proof of copying.
`;
}
