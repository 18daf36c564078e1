// Each job loads its own libraries, since a thread is mostly asked for one kind.
import type { FigureEntry } from '../../figure/schema/figure.ts';
import { serveJobs } from '../../hosts/pool/job-thread.ts';
import type { Question } from '../../quiz/schema.ts';
import { readYamlTree } from '../yaml-tree.ts';

const jobs = {
  bundleBody: async (body: string) => (await import('../mdx/bundle.ts')).bundleBody(body),
  colour: async (code: string, language: string, mark: string) =>
    (await import('../colour.ts')).colour(code, language, mark),
  diagramFault: async (source: string) => (await import('../mdx/diagram-fault.ts')).diagramFault(source),
  proveFigure: async (figure: FigureEntry) => (await import('../../figure/check/prove.ts')).proveFigure(figure),
  readYamlTree,
  renderMarkdown: async (source: string) => (await import('../question-text/markdown.ts')).renderMarkdown(source),
  tryVariants: async (question: Question, variants: number | undefined) =>
    (await import('../../quiz/variants.ts')).variantsOf(question, { variants, triesAll: true }),
};

export type ContentJobs = typeof jobs;

serveJobs(jobs);
