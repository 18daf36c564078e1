// The answer to a lab question: the code of each language, and which is handed in. It is one record of texts, so that it
// is saved and merged file by file. JavaScript's files have their own names, which can hold no colon.
import { z } from 'zod';
import { type Language, type SourceFiles, sourceFilesSchema } from '../sandbox/source.ts';
import { type Answer, pairsOf } from './answer.ts';

const HANDED_IN = ':language';
const PYTHON = 'python:';

export const languageIn = (answer: Answer | undefined): Language =>
  pairsOf(answer)[HANDED_IN] === 'python' ? 'python' : 'javascript';

/** Empty if nothing has been written in that language. */
export function codeIn(answer: Answer | undefined, language: Language): SourceFiles {
  const files = Object.entries(pairsOf(answer)).flatMap(([name, text]) => {
    if (language === 'python') return name.startsWith(PYTHON) ? [[name.slice(PYTHON.length), text]] : [];
    return name.startsWith(PYTHON) || name === HANDED_IN ? [] : [[name, text]];
  });
  return Object.fromEntries(files);
}

export function handedIn(answer: Answer | undefined): { language: Language; files: SourceFiles } {
  const language = languageIn(answer);
  return { language, files: codeIn(answer, language) };
}

export const isChanged = (files: SourceFiles, starter: SourceFiles) =>
  Object.entries(files).some(([name, text]) => starter[name] !== text);

/** Hands these files in, and keeps the other language's. */
export function withCode(answer: Answer | undefined, language: Language, files: SourceFiles): Record<string, string> {
  const code = { javascript: codeIn(answer, 'javascript'), python: codeIn(answer, 'python'), [language]: files };
  return {
    ...code.javascript,
    ...Object.fromEntries(Object.entries(code.python).map(([name, text]) => [PYTHON + name, text])),
    ...(language === 'python' && { [HANDED_IN]: language }),
  };
}

export const labAnswerSchema = z.record(z.string(), z.string()).superRefine((answer, context) => {
  const refuse = (message: string) => context.addIssue({ code: 'custom', message });
  if ((answer[HANDED_IN] ?? 'python') !== 'python') refuse('Labs are written in JavaScript or Python.');
  for (const language of ['javascript', 'python'] as const) {
    for (const { message } of sourceFilesSchema.safeParse(codeIn(answer, language)).error?.issues ?? [])
      refuse(message);
  }
});
