// Where each answer goes in the zip. JPlag and MOSS compare the folders inside one folder, in one language, and leave
// out what is also in the base code. So each question has QUESTION/LANGUAGE/submissions/STUDENT beside its starter.
import { extname } from 'node:path';
import { completeAnswer } from '../../../grader/answer-files.ts';
import type { ZipEntry } from '../../../hosts/node/zip-stream.ts';
import { type Answer, isBlank } from '../../../quiz/answer.ts';
import { answerText } from '../../../quiz/answer-text.ts';
import { handedIn, isChanged } from '../../../quiz/lab-answer.ts';
import type { DrawnQuestion } from '../../../quiz/paper.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { labIn, type Snapshot, type SnapshotLab } from '../../assignments/snapshots.ts';
import { grouped } from '../../grouped.ts';
import type { NumberedQuestion } from '../scored-work.ts';
import { safeFileName, safeName, uniqueNames } from './names.ts';

const LANGUAGES: [RegExp, string][] = [
  [/^\.[cm]?js$/, 'javascript'],
  [/^\.[cm]?ts$/, 'typescript'],
  [/^\.py$/, 'python'],
  [/^\.sh$/, 'commands'],
];

const byLanguage = (files: SourceFiles) =>
  grouped(Object.entries(files), ([path]) => LANGUAGES.find(([ending]) => ending.test(extname(path)))?.[1] ?? 'other');

function inFolder(folder: string, files: [string, string][]): ZipEntry[] {
  const unique = uniqueNames();
  return files.map(([path, text]) => ({ path: `${folder}/${unique(...safeFileName(path))}`, text }));
}

/** Undefined for a question whose answers are short enough for the table. */
export function folderOf({ number, question }: NumberedQuestion): string | undefined {
  if (question.type === 'lab') return `question-${number}-${safeName(question.lab)}`;
  return question.type === 'open' ? `question-${number}` : undefined;
}

/** `cell` is for the table of students. */
interface Placed {
  cell: string;
  files: ZipEntry[];
}

const UNANSWERED: Placed = { cell: 'No answer', files: [] };

export class Layout {
  /** By folder: each text that students there began from, with its name. A lab's versions may have several. */
  private readonly starters = new Map<string, Map<string, string>>();

  place(
    asked: NumberedQuestion,
    question: DrawnQuestion,
    answer: Answer | undefined,
    student: string,
    shown: Snapshot,
  ) {
    if (isBlank(answer)) return UNANSWERED;
    const folder = folderOf(asked) ?? `question-${asked.number}`;
    if (question.type === 'lab') return this.placeCode(folder, student, labIn(shown, question.lab), answer);
    if (question.type !== 'open') return { cell: answerText(question, answer), files: [] };
    const root = `${folder}/text`;
    return { cell: root, files: [{ path: `${root}/submissions/${student}/answer.txt`, text: `${answer}\n` }] };
  }

  /** Call it once every answer is placed. */
  starterFiles(): ZipEntry[] {
    return [...this.starters].flatMap(([root, texts]) =>
      inFolder(
        `${root}/starter`,
        [...texts].map(([text, path]) => [path, text]),
      ),
    );
  }

  private placeCode(folder: string, student: string, lab: SnapshotLab, answer: Answer | undefined): Placed {
    const { language, files } = handedIn(answer);
    // A lesson's own page takes Python even if the lesson was assigned without it.
    const { starter, outline } = language === 'python' ? (lab.python ?? { ...lab, starter: {} }) : lab;
    const graded = Object.entries(completeAnswer(starter, outline.readOnly, files));
    const own = Object.fromEntries(graded.filter(([path]) => !outline.readOnly.includes(path)));
    if (!isChanged(own, starter)) return UNANSWERED;
    const base = byLanguage(starter);
    const parts = [...byLanguage(own)].map(([name, written]) => {
      const root = `${folder}/${name}`;
      const known = this.starters.get(root) ?? new Map<string, string>();
      for (const [path, text] of base.get(name) ?? []) known.set(text, path);
      this.starters.set(root, known);
      return { root, files: inFolder(`${root}/submissions/${student}`, written) };
    });
    return { cell: parts.map(({ root }) => root).join(' '), files: parts.flatMap((part) => part.files) };
  }
}
