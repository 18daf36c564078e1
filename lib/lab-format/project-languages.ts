// The languages that run only on a student's own machine. A lab keeps each program of one in `starter/LANGUAGE/PROGRAM/`.

/** What the build files of `warren lab --init` expect to run. */
const JAVA_MAIN = { main: 'App.java', declares: ['package lab', 'public class App'] };

export const PROJECT_LANGUAGES = {
  go: { title: 'Go', main: 'main.go', declares: ['package main'] },
  java: { title: 'Java', ...JAVA_MAIN },
  spring: { title: 'Spring', ...JAVA_MAIN },
};

export type ProjectLanguage = keyof typeof PROJECT_LANGUAGES;

export const PROJECT_LANGUAGE_IDS = Object.keys(PROJECT_LANGUAGES) as ProjectLanguage[];

export const isProjectLanguage = (name: string): name is ProjectLanguage => Object.hasOwn(PROJECT_LANGUAGES, name);

/** The project that a file belongs to, if any. `path` is from the lab's folder. */
export function projectAt(path: string): { language: ProjectLanguage; program: string } | undefined {
  const [, language = '', program = ''] = /^(?:starter|solution|attempts\/[^/]+)\/([^/]+)\/([^/]+)/.exec(path) ?? [];
  return isProjectLanguage(language) ? { language, program } : undefined;
}
