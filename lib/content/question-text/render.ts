// Renders questions on the server, so that no browser loads a highlighter, a Markdown parser or KaTeX.
import { LRUCache } from 'lru-cache';
import { mathsStyles } from '../../hosts/node/installation.ts';
import { processWide } from '../../hosts/node/process-wide.ts';
import { OVER_LIMIT } from '../../hosts/pool/job-thread.ts';
import type { Answer, Verdict } from '../../quiz/answer.ts';
import { answerText, piecesOf } from '../../quiz/answer-text.ts';
import type { DrawnQuestion } from '../../quiz/paper.ts';
import type { PublicQuestion } from '../../quiz/public-question.ts';
import type { ReviewedQuestion } from '../../quiz/review.ts';
import { type Show, showQuestion, showReview, showVerdict } from '../../quiz/shown-texts.ts';
import { plainOf, type Rich, type Text } from '../../quiz/text.ts';
import type { Fault } from '../../quiz/types/question-type.ts';
import { hasMarkdownOptions, textsOf, type Worded } from '../../quiz/written-texts.ts';
import { highlight } from '../highlight.ts';
import { contentThread } from '../threads/threads.ts';

const MAX_MARKDOWN_CHARACTERS = 20_000;
/** Maths becomes about a hundred times its size, in every page that shows it. */
const MAX_HTML_CHARACTERS = 500_000;
const REMEMBERED_CHARACTERS = 30_000_000;
const WITHIN_MS = 10_000;

/** What cannot be rendered is shown as it was written. */
interface Rendering {
  text: Text;
  fault?: string;
}

type Thread = 'colours' | 'drafts';

const tooMuch = (source: string) => ({ text: source, fault: 'This text holds too much to show. Shorten it.' });

async function renderInThread(source: string, thread: Thread): Promise<Rendering | undefined> {
  const result = await contentThread(thread).run('renderMarkdown', [source], { withinMs: WITHIN_MS, isUrgent: true });
  // Not remembered, since a busy machine says nothing about the text.
  if (result === OVER_LIMIT) return undefined;
  const { html, plain, isBlock, hasMaths, faults } = result;
  if (html.length > MAX_HTML_CHARACTERS) return tooMuch(source);
  return {
    text: { html, plain, ...(isBlock && { isBlock }), ...(hasMaths && { styles: mathsStyles() }) },
    fault: faults[0],
  };
}

/** A hall that opens one exam waits for one rendering of each text. */
const memory = () =>
  processWide(
    'questionTexts',
    () =>
      new LRUCache<string, Rendering, Thread>({
        maxSize: REMEMBERED_CHARACTERS,
        sizeCalculation: ({ text }, source) =>
          2 * source.length + (typeof text === 'string' ? 0 : text.html.length) + 100,
        ignoreFetchAbort: true,
        fetchMethod: (source, _stale, { context }) => renderInThread(source, context),
      }),
  );

async function render(source: string, thread: Thread = 'colours'): Promise<Rendering> {
  if (source.length > MAX_MARKDOWN_CHARACTERS) {
    return { text: source, fault: 'A text in Markdown can have at most 20,000 characters.' };
  }
  return (await memory().fetch(source, { context: thread })) ?? tooMuch(source);
}

/** The first text that cannot be shown as its author meant. No exam waits for this. */
export async function textFault(question: DrawnQuestion): Promise<Fault | undefined> {
  for (const { text, isMarkdown, path } of textsOf(question)) {
    const message = isMarkdown && (await render(text, 'drafts')).fault;
    if (message) return { field: `${path[0]}`, message };
  }
  return undefined;
}

export const renderText = async ({ format }: Pick<Worded, 'format'>, text: string): Promise<Text> =>
  format === 'markdown' ? (await render(text)).text : text;

async function renderAll(sources: Iterable<string>): Promise<Map<Text, Text>> {
  return new Map(await Promise.all([...sources].map(async (source) => [source, (await render(source)).text] as const)));
}

/** `build` is called twice: to learn which texts it shows, and then with them. */
async function rendered<Value>({ format }: Worded, build: (show: Show) => Value): Promise<Value> {
  const sources = new Set<string>();
  const unrendered = build((text) => {
    if (typeof text === 'string') sources.add(text);
    return text;
  });
  if (format !== 'markdown') return unrendered;
  const texts = await renderAll(sources);
  return build((text) => texts.get(text) ?? text);
}

/** Every text of a question, keys included, for a page that judges answers by itself. */
export const renderEveryText = async (question: DrawnQuestion) => [
  ...(await renderAll(textsOf(question).flatMap(({ text, isMarkdown }) => (isMarkdown ? text : [])))),
];

async function coloured(question: PublicQuestion): Promise<PublicQuestion> {
  const listings = question.listings.map(async (one) => ({ ...one, html: await highlight(one.code, one.language) }));
  return { ...question, listings: await Promise.all(listings) };
}

export const renderQuestion = async (question: PublicQuestion) =>
  coloured(await rendered(question, (show) => showQuestion(question, show)));

export const renderVerdict = (question: Worded, verdict: Verdict) =>
  rendered(question, (show) => showVerdict(verdict, show));

export async function renderReview(review: ReviewedQuestion): Promise<ReviewedQuestion> {
  const shown = await rendered(review.question, (show) => showReview(review, show));
  return { ...shown, question: await coloured(shown.question) };
}

/** An answer in words. What a student typed is never Markdown. */
export async function renderAnswer(question: DrawnQuestion, answer: Answer | undefined): Promise<Text> {
  const pieces = piecesOf(question, answer);
  const isWritten = pieces.some((piece) => typeof piece !== 'string');
  if (!isWritten || !hasMarkdownOptions(question)) return answerText(question, answer);
  const texts = await Promise.all(
    pieces.map((piece) => (typeof piece === 'string' ? piece : renderText(question, piece.written))),
  );
  const rich = texts.filter((text): text is Rich => typeof text !== 'string');
  const escaped = (text: string) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return {
    html: texts.map((text) => (typeof text === 'string' ? escaped(text) : text.html)).join(''),
    plain: texts.map(plainOf).join(''),
    isBlock: rich.some(({ isBlock }) => isBlock),
    styles: rich.find(({ styles }) => styles)?.styles,
  };
}
