'use client';

import { ArrowLeft, ArrowRight, CircleAlert, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import type { Remark } from '../../../authoring/remark.ts';
import { DEFINITION } from '../../../authoring/studio/labs/lab-files.ts';
import type { Path } from '../../../authoring/studio/labs/yaml-edit.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { EmptyState, Note } from '../../kit/status.tsx';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import parts from '../../workbench/parts/parts.module.css';
import { studioHref } from '../studio/address.ts';
import editor from '../studio/editor.module.css';
import { answersIn, shownFiles } from './answers.ts';
import styles from './builder.module.css';
import { CheckTab } from './check-report.tsx';
import { CodeNote } from './code-note.tsx';
import { CodeTab, type Shown } from './code-tab.tsx';
import { editedWords } from './coded-words.ts';
import { RecordFields } from './forms/fields.tsx';
import { FormContext, type LabForm } from './forms/form-context.ts';
import { namesIn } from './forms/names.ts';
import { entriesAlong } from './forms/shapes.ts';
import { LabActions } from './lab-actions.tsx';
import { LabNotices } from './lab-notices.tsx';
import type { BuilderView } from './lab-view.ts';
import { CODED_FORMS, FORMS, placeOf, TABS, type TabId, tabFor } from './parts.ts';
import { BriefPreview, DataPreview, PlayPreview } from './preview.tsx';
import { PublishForm } from './publish-form.tsx';
import { RenameCard } from './rename-card.tsx';
import { useCheck } from './use-check.ts';
import { useLabDraft } from './use-lab-draft.ts';
import { useReading } from './use-reading.ts';
import { YamlEditor } from './yaml-tab.tsx';

/** Optional parts that most labs have, so they are in view before they are set. */
const ALWAYS_SHOWN = ['title', 'brief', 'hints', 'data', 'nodes', 'release'];

export function Builder({ view }: { view: BuilderView }) {
  const isHydrated = useHydrated();
  const drafting = useLabDraft(view);
  const { files, undo } = drafting;
  const { value, problems, sound, shape, moduleUrl } = useReading(view, drafting);
  const [tab, setTab] = useState<TabId>('brief');
  const [wanted, setWanted] = useState<Path>();
  const [chosen, setShown] = useState<Shown>({ folder: 'solution', language: 'javascript' });
  const answers = useMemo(() => answersIn(files), [files]);
  const shown = answers.some(({ folder }) => folder === chosen.folder) ? chosen : { ...chosen, folder: 'solution' };
  const [isPublishing, setPublishing] = useState(false);
  const check = useCheck(view, drafting, tab === 'check' || isPublishing, problems, sound?.goals);
  const names = useMemo(() => namesIn(value, shownFiles(files, 'solution', 'javascript')), [value, files]);
  const title = String(value?.title || sound?.outline.title || view.id);

  const keys = view.coded ? CODED_FORMS : FORMS;
  const order = (Object.keys(TABS) as TabId[]).filter((id) => !FORMS[id] || keys[id]);
  const next = order[order.indexOf(tab) + 1];
  const tabOf = (path: Path) => (order.includes(tabFor(path)) ? tabFor(path) : 'yaml');
  const [problem] = problems;
  const where = problem ? entriesAlong(shape, value, problem.path).join(', ') : '';
  const complaint = problem && (where ? `In ${where}: ${problem.inForm}` : problem.inForm);

  useEffect(() => {
    const panel = wanted && document.getElementById('lab-part');
    const entry = [...(panel?.querySelectorAll('[data-open]') ?? [])].at(-1) ?? panel;
    (entry?.querySelector<HTMLElement>('[aria-invalid=true]') ?? entry?.querySelector('button'))?.focus();
  }, [wanted]);

  function open(id: TabId, path?: Path) {
    // The next tab may play the draft, which the server must have first.
    void drafting.synced.flush();
    setTab(order.includes(id) ? id : 'yaml');
    setWanted(path && [...path]);
  }

  function show(remark: Remark) {
    const place = placeOf(remark, files);
    setPublishing(false);
    setShown(place.shown ?? shown);
    open(place.tab, place.path);
  }

  const form: LabForm = {
    names,
    problems,
    wanted,
    change: (edit, undoable) =>
      drafting.change(
        (old) => ({ ...old, [DEFINITION]: editedWords(old[DEFINITION], edit, view.coded?.inline) }),
        undoable,
      ),
  };

  const mend = problem && (
    <Button size="small" onClick={() => open(tabOf(problem.path), problem.path)}>
      Show me
    </Button>
  );
  const unplayable = (
    <EmptyState title="The lab cannot be played yet" action={mend}>
      <InlineText text={complaint ?? 'It is being saved.'} />
    </EmptyState>
  );

  function preview() {
    if (!sound) return unplayable;
    if (tab === 'brief') return <BriefPreview sound={sound} />;
    if (tab === 'data' && sound.file) return <DataPreview file={sound.file} />;
    return (
      <PlayPreview
        {...{ view, files, answers, sound, moduleUrl }}
        shows={tab === 'goals' ? 'goals' : 'replay'}
        folder={shown.folder}
        onChoose={(folder) => setShown({ folder, language: 'javascript' })}
        onOpen={() => open('code')}
      />
    );
  }

  const forms = value ? (
    <div className={styles.form}>
      {view.coded && <CodeNote sources={tab === 'brief' ? {} : view.coded.sources} />}
      {tab === 'brief' && !view.coded && <RenameCard names={names} noun={value.noun} drafting={drafting} />}
      <FormContext value={form}>
        <RecordFields
          key={tab}
          shape={shape}
          path={[]}
          value={value}
          only={keys[tab]}
          shown={view.coded ? ['hints'] : ALWAYS_SHOWN}
        />
      </FormContext>
      {next && (
        <Button className={styles.next} variant="ghost" onClick={() => open(next)}>
          Next: {TABS[next]} <ArrowRight size={15} aria-hidden />
        </Button>
      )}
    </div>
  ) : (
    <div className={styles.form}>
      <EmptyState title="The forms cannot read lab.yaml" action={mend}>
        <InlineText text={problem?.message ?? ''} />
      </EmptyState>
    </div>
  );

  return (
    <main id="main" tabIndex={-1} className={`${styles.builder} ${parts.tones}`}>
      <div className={editor.top}>
        <div className={editor.title}>
          <PageLink href={studioHref({ course: view.course, folder: '' })}>
            <ArrowLeft size={14} /> {view.courseTitle}
          </PageLink>
          <h1>{title}</h1>
        </div>
        <LabActions view={view} drafting={drafting}>
          {!view.readOnly && !view.isArchived && (
            <Button variant="primary" disabled={!isHydrated || !drafting.isChanged} onClick={() => setPublishing(true)}>
              Publish…
            </Button>
          )}
        </LabActions>
      </div>
      <LabNotices view={view} drafting={drafting} title={title} />
      <div className={styles.tabs}>
        <Tabs
          label="Parts of the lab"
          panel="lab-part"
          selected={tab}
          onSelect={open}
          tabs={order.map((id, index) => ({
            id,
            label: (
              <>
                {problems.some(({ path }) => tabOf(path) === id) ? (
                  <CircleAlert size={18} role="img" aria-label="Has a problem:" />
                ) : (
                  id !== 'yaml' && <i aria-hidden>{index + 1}</i>
                )}
                {TABS[id]}
              </>
            ),
          }))}
        />
      </div>
      <div {...panelProps('lab-part', tab)} className={styles.part} data-part={tab} inert={!isHydrated}>
        <h2 className="visually-hidden">{TABS[tab]}</h2>
        {tab === 'check' ? (
          <CheckTab check={check} drafting={drafting} onShow={show} />
        ) : tab === 'code' ? (
          sound && moduleUrl ? (
            <>
              {problem && (
                <Note tone="warn">
                  <Row>The lab has a problem, so Run plays its last version without one. {mend}</Row>
                </Note>
              )}
              <CodeTab {...{ view, drafting, answers, sound, moduleUrl, shown }} onShow={setShown} />
            </>
          ) : (
            unplayable
          )
        ) : (
          <div className={styles.panes}>
            <div key={tab} className={styles.left} data-text={tab === 'yaml' || undefined}>
              {tab === 'yaml' ? (
                <YamlEditor editorUrl={view.site.editorUrl} drafting={drafting} problems={problems} />
              ) : (
                forms
              )}
            </div>
            <div className={styles.right}>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
              <section aria-label="Preview" tabIndex={0}>
                {preview()}
              </section>
              {problem && sound && (
                <p className={styles.stale}>
                  <span>
                    This is the last version without a problem. <InlineText text={complaint ?? ''} />
                  </span>
                  {tab !== 'yaml' && mend}
                </p>
              )}
            </div>
          </div>
        )}
      </div>
      <div role="status" className={undo ? styles.undo : 'visually-hidden'}>
        {undo && (
          <>
            <span>
              <InlineText text={undo.text} />
            </span>
            <Button size="small" onClick={undo.act}>
              <Undo2 size={14} aria-hidden /> Undo
            </Button>
          </>
        )}
      </div>
      <Dialog
        open={isPublishing}
        onClose={() => setPublishing(false)}
        title="Publish"
        shape={view.home ? 'wide' : 'narrow'}
      >
        <PublishForm view={view} drafting={drafting} check={check} title={title} onShow={show} />
      </Dialog>
    </main>
  );
}
