'use client';

import { ArrowLeft, ExternalLink } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { DraftProblem } from '../../../authoring/studio/review.ts';
import { withBlock, withFigure, withQuestion } from '../../../authoring/studio/source-text.ts';
import { Button } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState } from '../../kit/status.tsx';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { studioPath, studioSource } from '../../saving/sources.ts';
import { CodeEditor } from '../../workbench/editor/code-editor.tsx';
import { studioHref } from './address.ts';
import { DraftNotice } from './draft-notice.tsx';
import styles from './editor.module.css';
import { figureSnippet } from './figure-snippets.ts';
import { InsertMenu } from './insert-menu.tsx';
import { Notices } from './notices.tsx';
import { ProblemList } from './problem-list.tsx';
import { PublishBar } from './publish-bar.tsx';
import type { UnitView } from './unit-view.ts';
import { useDrafts } from './use-drafts.ts';
import { type FileKind, useFollowCursor } from './use-follow-cursor.ts';

interface EditorProps {
  unit: UnitView;
  title: string;
  courseTitle: string;
  problems: DraftProblem[];
  /** Null while the draft cannot be drawn. */
  preview: ReactNode;
  labs: { id: string; title: string }[];
  editorUrl: string;
}

const KINDS: Record<string, FileKind> = { 'lesson.mdx': 'lesson', 'figures.yaml': 'figures' };

function Title({ unit, title, courseTitle }: Pick<EditorProps, 'unit' | 'title' | 'courseTitle'>) {
  return (
    <div className={styles.title}>
      <PageLink href={studioHref({ ...unit, folder: '' })}>
        <ArrowLeft size={14} /> {courseTitle}
      </PageLink>
      <h1>
        {title}
        {unit.href && (
          <a href={unit.href} target="_blank" rel="noreferrer" aria-label="Open the published lesson">
            <ExternalLink size={16} />
          </a>
        )}
      </h1>
    </div>
  );
}

export function Editor({ unit, title, courseTitle, problems, preview, labs, editorUrl }: EditorProps) {
  const { local } = useProgressStore();
  const { states, ...drafts } = useDrafts(unit.files, ({ name, text, base, revision }) => [
    studioSource(local, studioPath(unit.course, unit.folder, name)),
    { value: { text, base }, revision },
  ]);
  const files = useMemo(
    () => unit.files.map((file, at) => ({ ...file, ...states[at]?.value, saving: states[at] })),
    [unit.files, states],
  );
  const texts = useMemo(() => Object.fromEntries(files.map(({ name, text }) => [name, text])), [files]);
  const [path, setPath] = useState(unit.files[0]?.name ?? '');
  const [reveal, setReveal] = useState<{ file: string; line: number }>();
  const [showsPreview, setShowsPreview] = useState(false);
  const [lastGood, setLastGood] = useState(preview);
  if (preview && preview !== lastGood) setLastGood(preview);
  const cursor = useRef<number>(undefined);
  const { previewRef, follow } = useFollowCursor(Boolean(preview));
  const overtaken = files.filter(({ base, published }) => published.hash !== base);
  // A lost connection stops every file, and is said once.
  const reporter = files.find(({ saving }) => saving?.failure && saving.isUnsaved) ?? files[0];
  const kind = KINDS[path] ?? 'quiz';
  const isLesson = kind === 'lesson';

  const marks = useMemo(
    () =>
      problems.map((one) => ({ ...one, file: one.file.replace(`${unit.folder}/`, ''), severity: 'error' as const })),
    [problems, unit.folder],
  );

  function change(name: string, text: string, base?: string) {
    const file = files.find((one) => one.name === name);
    file?.saving?.set({ text, base: base ?? file.base });
  }

  function insert(snippet: string) {
    const before = texts[path] ?? '';
    const { text, line } = isLesson ? withBlock(before, snippet, cursor.current) : withQuestion(before, snippet);
    change(path, text);
    cursor.current = isLesson ? line : cursor.current;
    setReveal({ file: path, line });
    follow(kind, text, line);
  }

  /** A figure has two parts: its tag in the lesson, and its data, which the author will want to edit next. */
  function insertFigure(fields: string) {
    const { text, line, id } = withFigure(texts['figures.yaml'] ?? '', fields);
    change('figures.yaml', text);
    change('lesson.mdx', withBlock(texts['lesson.mdx'] ?? '', figureSnippet(id), cursor.current).text);
    setPath('figures.yaml');
    setReveal({ file: 'figures.yaml', line });
    follow('figures', text, line);
  }

  function rebase() {
    for (const { name, text, published } of overtaken) change(name, text, published.hash);
  }

  function pick(problem: DraftProblem) {
    const mark = marks[problems.indexOf(problem)];
    if (!mark || !Object.hasOwn(texts, mark.file)) return;
    setPath(mark.file);
    setReveal({ ...mark });
  }

  function moveCursor(line: number) {
    if (isLesson) cursor.current = line;
    follow(kind, texts[path] ?? '', line);
  }

  return (
    <main id="main" tabIndex={-1} className={styles.studio}>
      <div className={styles.top}>
        <Title unit={unit} title={title} courseTitle={courseTitle} />
        <PublishBar unit={unit} drafts={drafts} onRebase={rebase} />
      </div>
      <Notices unit={unit} overtaken={overtaken.map(({ name }) => name)} onRebase={rebase}>
        {files.map(
          ({ name, saving }) =>
            saving && (
              <DraftNotice
                key={name}
                name={name}
                saving={saving}
                textOf={({ text }) => text}
                onlyRefusals={name !== reporter?.name}
              />
            ),
        )}
      </Notices>
      <Button className={styles.switch} size="small" onClick={() => setShowsPreview(!showsPreview)}>
        {showsPreview ? 'Back to the text' : 'Show the preview'}
      </Button>
      <div className={styles.panes} data-shows={showsPreview ? 'preview' : 'source'}>
        <section aria-label="Source" className={styles.source}>
          <div className={styles.tools}>
            <Tabs
              label="Files"
              panel="studio-file"
              tabs={unit.files.map(({ name }) => ({ id: name, label: name }))}
              selected={path}
              onSelect={setPath}
            />
            <InsertMenu unit={unit} into={kind} labs={labs} onInsert={insert} onInsertFigure={insertFigure} />
          </div>
          <div {...panelProps('studio-file', path)} className={styles.text}>
            <CodeEditor
              editorUrl={editorUrl}
              files={texts}
              path={path}
              onChange={change}
              onCursor={moveCursor}
              marks={marks}
              highlight={reveal}
            />
          </div>
          <div aria-live="polite" className={styles.faults}>
            {problems.length > 0 && <ProblemList problems={problems} onPick={pick} />}
          </div>
        </section>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section ref={previewRef} aria-label="Preview" tabIndex={0} className={styles.preview}>
          {!preview && lastGood && <p className={styles.stale}>Showing the last version without a mistake</p>}
          {lastGood ?? <EmptyState title="Nothing to show yet">Mend the problems under the text first.</EmptyState>}
        </section>
      </div>
    </main>
  );
}
