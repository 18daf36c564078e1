import MiniSearch from 'minisearch';
import type { Course, Lesson } from './course.ts';
import { compileLesson } from './mdx/compile.ts';

export interface SearchHit {
  href: string;
  lesson: string;
  /** Empty for the top of the lesson. */
  heading: string;
  excerpt: string;
  /** The words that matched, in lower case. */
  terms: string[];
}

type Entry = Omit<SearchHit, 'excerpt' | 'terms'> & { title: string; text: string; code: string };

const MAX_HITS = 12;
const EXCERPT_LENGTH = 150;

const indexes = new Map<string, { sources: unknown[]; index: Promise<MiniSearch<Entry>> }>();

const tokenize = (text: string) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

async function entriesOf({ lessons }: Course): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { file, href, title, summary, goals } of lessons) {
    for (const { id, title: heading, text, code } of (await compileLesson(file)).value?.sections ?? []) {
      const lead = id ? '' : `${[summary, ...goals].join(' ').replaceAll('`', '')} `;
      entries.push({
        href: id ? `${href}#${id}` : href,
        lesson: title,
        heading,
        title: heading || title,
        text: lead + text,
        code,
      });
    }
  }
  return entries;
}

async function buildIndex(course: Course): Promise<MiniSearch<Entry>> {
  const index = new MiniSearch<Entry>({
    idField: 'href',
    fields: ['title', 'lesson', 'text', 'code'],
    storeFields: ['lesson', 'heading', 'text', 'code'],
    tokenize,
    searchOptions: {
      boost: { title: 4, code: 0.3 },
      prefix: true,
      fuzzy: (term) => term.length > 4 && 0.2,
      combineWith: 'AND',
    },
  });
  index.addAll(await entriesOf(course));
  return index;
}

/** One for each course, as readers differ in which they may search. Searches that arrive together wait for one. */
function indexOf(course: Course): Promise<MiniSearch<Entry>> {
  // A compilation is the same object for as long as its file is unchanged.
  const sources = course.lessons.map(({ file }) => compileLesson(file));
  const known = indexes.get(course.id);
  if (known?.sources.length === sources.length && known.sources.every((source, at) => source === sources[at])) {
    return known.index;
  }
  const index = buildIndex(course);
  indexes.set(course.id, { sources, index });
  return index;
}

function excerptOf(whole: string, terms: string[]): string {
  const text = whole.replace(/\s+/g, ' ').trim();
  const found = text.search(new RegExp(`(?<![\\p{L}\\p{N}])(${terms.join('|')})`, 'iu'));
  const start = found > 50 ? text.lastIndexOf(' ', found - 30) + 1 : 0;
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** Searches the lessons' text. Quizzes and labs are not indexed, so no key or solution can turn up. */
export async function search(courses: Course[], query: string, leftOut: Lesson[] = []): Promise<SearchHit[]> {
  const hrefs = new Set(leftOut.map(({ href }) => href));
  const filter = ({ id }: { id: string }) => !hrefs.has(id.replace(/#.*/, ''));
  const results = (await Promise.all(courses.map(indexOf)))
    .flatMap((index) => index.search(query, { filter }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HITS);
  return results.map(({ id, lesson, heading, text, code, terms }) => ({
    href: id,
    lesson,
    heading,
    terms,
    excerpt: excerptOf(text + code, terms),
  }));
}
