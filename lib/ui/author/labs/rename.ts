// Gives a queue, an exchange, a program or the lab's noun another name, in the words, the story and every answer.
import { isPair, isScalar, visit } from 'yaml';
import { DEFINITION, EXPECTED, HARMLESS, type LabFiles } from '../../../authoring/studio/labs/lab-files.ts';
import { openDocument, YAML_STYLE } from '../../../authoring/studio/labs/yaml-edit.ts';
import { stemOf } from '../../../grader/answer-files.ts';
import { projectAt } from '../../../lab-format/project-languages.ts';
import { capitalised } from '../../../words/capitalised.ts';

export interface Renaming {
  kind: 'noun' | 'queue' | 'exchange' | 'program';
  from: string;
  to: string;
}

/** Their values are the format's own words, or ids. */
const FIXED_KEYS = ['id', 'do', 'is', 'check', 'event', 'name', 'type', 'settle', 'deadLettered', 'misses', 'at'];
const PROGRAM_KEYS = ['program', 'peer', 'from', 'as'];
const PROSE_KEYS = ['title', 'brief', 'hints', 'debrief', 'label', 'when', 'advice', 'noun', 'prefix', 'about', 'says'];

const escaped = (text: string) =>
  text.replace(/[^\p{L}\p{N}\s_-]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
const plural = (noun: string) =>
  noun
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=s|x|ch|sh)$/, 'e')
    .concat('s');

/** All are replaced in one pass, so that two names can swap. */
function replacer(pairs: [from: string, to: string][], before: string, after: string) {
  const names = new Map(pairs);
  const pattern = new RegExp(`${before}(?:${[...names.keys()].map(escaped).join('|')})${after}`, 'gu');
  return (text: string) => (names.size > 0 ? text.replace(pattern, (name) => names.get(name) ?? name) : text);
}

function nounPairs({ from, to }: Renaming): [string, string][] {
  const withArticle = (noun: string) => `${/^[aeio]/i.test(noun) ? 'an' : 'a'} ${noun}`;
  return [withArticle, plural, String].flatMap((form) => [
    [form(from), form(to)] as [string, string],
    [capitalised(form(from)), capitalised(form(to))] as [string, string],
  ]);
}

export function renamed(files: LabFiles, renamings: Renaming[]): LabFiles {
  const pairsOf = (...kinds: Renaming['kind'][]) =>
    renamings.filter(({ kind }) => kinds.includes(kind)).map(({ from, to }): [string, string] => [from, to]);
  const [places, programs] = [pairsOf('queue', 'exchange'), pairsOf('program')];
  const fileNames = programs.flatMap(([from, to]): [string, string][] => [
    ...['js', 'mjs', 'cjs', 'ts'].map((ending): [string, string] => [`${from}.${ending}`, `${to}.${ending}`]),
    [`${stemOf(from)}.py`, `${stemOf(to)}.py`],
  ]);
  const inFileNames = replacer(fileNames, '(?<![\\w.-])', '(?![\\w-])');
  // A Python program reads a record's field as item['name'], which is no queue.
  const inQuotes = replacer(places, `(?<=['"\`])(?<!\\w\\[['"])`, `(?=['"\`])`);
  const inCodeSpans = replacer([...places, ...programs], '(?<=`)', '(?=`)');
  const inWords = replacer(
    renamings.filter(({ kind }) => kind === 'noun').flatMap(nounPairs),
    '(?<![\\p{L}$.-])',
    '(?![\\p{L}-])',
  );
  const inProse = (text: string) =>
    text.replace(/`[^`]*`|[^`]+/g, (part) => (part.startsWith('`') ? inCodeSpans(part) : inWords(part)));

  function inValue(key: string, text: string): string {
    if (FIXED_KEYS.includes(key)) return text;
    if (PROSE_KEYS.includes(key)) return inProse(inFileNames(text));
    if (key === 'lines') return replacer(places, `(?<=[\\s'"^])`, `(?=[\\s'"$]|$)`)(text);
    return new Map(PROGRAM_KEYS.includes(key) ? programs : places).get(text) ?? inFileNames(text);
  }

  function inYaml(text: string): string {
    const document = openDocument(text);
    visit(document, {
      Scalar(place, scalar, ancestors) {
        const pairs = ancestors.filter(isPair);
        const key = pairs.at(-1)?.key;
        if (place === 'key' || typeof scalar.value !== 'string' || !isScalar(key)) return;
        if (key.value !== 'title' || pairs.length > 1) scalar.value = inValue(String(key.value), scalar.value);
      },
    });
    return document.errors.length > 0 ? text : document.toString(YAML_STYLE);
  }

  const textOf = (path: string, text: string) =>
    path === DEFINITION || path === EXPECTED
      ? inYaml(text)
      : path === HARMLESS
        ? inFileNames(text)
        : inFileNames(inQuotes(text));

  /** In Go and Java, it is the folder that has the program's name. */
  function pathOf(path: string): string {
    const project = projectAt(path);
    if (!project) return inFileNames(path);
    const { language, program } = project;
    const [, to = program] = programs.find(([from]) => stemOf(from) === stemOf(program)) ?? [];
    return path.replace(`/${language}/${program}/`, `/${language}/${to}/`);
  }

  return Object.fromEntries(Object.entries(files).map(([path, text]) => [pathOf(path), textOf(path, text)]));
}
