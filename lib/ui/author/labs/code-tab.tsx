import { Files, Plus } from 'lucide-react';
import { type CSSProperties, useMemo, useState } from 'react';
import { stemOf } from '../../../grader/answer-files.ts';
import type { Language } from '../../../sandbox/source.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Select } from '../../kit/field.tsx';
import { RemoveButton } from '../../kit/list-buttons.tsx';
import { EmptyState } from '../../kit/status.tsx';
import type { LabWork } from '../../saving/use-lab-work.ts';
import { LanguageSwitch } from '../../workbench/lab/language-switch.tsx';
import frame from '../../workbench/lab/outline.module.css';
import { useArrangement } from '../../workbench/lab/use-arrangement.ts';
import { Workbench } from '../../workbench/lab/workbench.tsx';
import { Expectation, FilesForm, NewAnswerForm } from './answer-dialogs.tsx';
import {
  type Answer,
  isAttempt,
  isWrittenIn,
  shownFiles,
  withAnswer,
  withAttempt,
  withExpectation,
  withoutAttempt,
  withPython,
} from './answers.ts';
import styles from './code.module.css';
import type { BuilderView } from './lab-view.ts';
import type { Drafting } from './use-lab-draft.ts';
import type { Sound } from './use-reading.ts';

export interface Shown {
  folder: string;
  language: Language;
}

interface CodeTabProps {
  view: BuilderView;
  drafting: Drafting;
  answers: Answer[];
  sound: Sound;
  moduleUrl: string;
  shown: Shown;
  onShow(shown: Shown): void;
}

const PURPOSES: Record<string, string> = {
  starter: 'What students begin with. It must miss a goal.',
  solution: 'The model answer. It must meet every goal.',
};

export function AnswerSelect(props: { answers: Answer[]; folder: string; onChoose(folder: string): void }) {
  const { answers, folder, onChoose } = props;
  const options = (list: Answer[]) =>
    list.map((answer) => (
      <option key={answer.folder} value={answer.folder}>
        {answer.name}
      </option>
    ));
  const groups = {
    'Known mistakes': answers.filter(({ misses }) => misses.length > 0),
    'Other right answers': answers.filter((answer) => isAttempt(answer.folder) && answer.misses.length === 0),
  };
  return (
    <Select label="Answer" hideLabel value={folder} onChange={({ target }) => onChoose(target.value)}>
      {options(answers.filter((answer) => !isAttempt(answer.folder)))}
      {Object.entries(groups).map(
        ([label, list]) =>
          list.length > 0 && (
            <optgroup key={label} label={label}>
              {options(list)}
            </optgroup>
          ),
      )}
    </Select>
  );
}

function AnswerBench({
  view,
  drafting,
  sound: { outline, version },
  moduleUrl,
  shown: { folder, language },
}: CodeTabProps) {
  const { files, change, saving } = drafting;
  const arrangement = useArrangement();
  const lab = useMemo(() => {
    const starter = shownFiles(files, 'starter', language);
    const isFixed = (name: string) => folder !== 'starter' && outline.readOnly.map(stemOf).includes(stemOf(name));
    const readOnly = Object.keys(starter).filter(isFixed);
    return {
      ...view.site,
      course: view.course,
      version,
      moduleUrl,
      language,
      starter,
      outline: { ...outline, readOnly },
    };
  }, [files, folder, language, outline, version, moduleUrl, view]);
  const own = useMemo(() => shownFiles(files, folder, language, outline.readOnly), [files, folder, language, outline]);
  const work: LabWork = {
    ...{ ready: true, signedIn: true, isAuthors: true, passed: false, submissions: [], conflict: null },
    files: own,
    setFiles: (next) => change((old) => withAnswer(old, folder, language, next, own)),
    saveState: saving.saveState,
  };
  return (
    <section
      aria-label={`Lab: ${outline.title}`}
      className={`${frame.lab} ${styles.bench}`}
      style={{ '--lines': 20 } as CSSProperties}
    >
      <Workbench key={`${folder} ${language}`} lab={lab} work={work} arrangement={arrangement} />
    </section>
  );
}

export function CodeTab(props: CodeTabProps) {
  const { drafting, answers, sound, shown, onShow } = props;
  const { files, change } = drafting;
  const [dialog, setDialog] = useState<'answer' | 'files'>();
  const close = () => setDialog(undefined);
  const { folder, language } = shown;
  const answer = answers.find((one) => one.folder === folder);
  const lacksPython = language === 'python' && !isWrittenIn(files, 'starter', language);
  const lacksAnswer = isAttempt(folder) && !isWrittenIn(files, folder, language);

  function add(about: string, misses: string[]) {
    const added = withAttempt(files, about, misses);
    change(() => added.files);
    onShow({ folder: added.folder, language: 'javascript' });
    close();
  }

  return (
    <div className={styles.code}>
      <div className={styles.bar}>
        <AnswerSelect answers={answers} folder={folder} onChoose={(chosen) => onShow({ folder: chosen, language })} />
        <LanguageSwitch chosen={language} onChoose={(chosen) => onShow({ folder, language: chosen })} />
        {answer && isAttempt(folder) ? (
          <div className={styles.expected} title={answer.about}>
            <Expectation
              goals={sound.goals}
              misses={answer.misses}
              onChange={(misses) => change((old) => withExpectation(old, folder, misses))}
            />
            <RemoveButton
              name={answer.name}
              onClick={() => change((old) => withoutAttempt(old, folder), `Removed “${answer.name}”.`)}
            />
          </div>
        ) : (
          <p>{PURPOSES[folder]}</p>
        )}
        <Button size="small" variant="ghost" onClick={() => setDialog('files')}>
          <Files size={14} aria-hidden /> Files
        </Button>
        <Button size="small" onClick={() => setDialog('answer')}>
          <Plus size={14} aria-hidden /> Add a known mistake
        </Button>
      </div>
      {lacksPython ? (
        <EmptyState
          title="This lab is only in JavaScript"
          action={<Button onClick={() => change(withPython)}>Add a Python version</Button>}
        >
          A Python version has the same story and goals, with a starter and a solution of its own.
        </EmptyState>
      ) : lacksAnswer ? (
        <EmptyState
          title="This answer is not written in this language"
          action={
            <Button
              onClick={() => change((old) => withAnswer(old, folder, language, shownFiles(old, 'solution', language)))}
            >
              Start from the solution
            </Button>
          }
        >
          One language is enough for it.
        </EmptyState>
      ) : (
        <AnswerBench {...props} />
      )}
      <Dialog open={dialog === 'answer'} onClose={close} title="Add a known mistake">
        <NewAnswerForm goals={sound.goals} onAdd={add} />
      </Dialog>
      <Dialog open={dialog === 'files'} onClose={close} title="Files">
        <FilesForm drafting={drafting} readOnly={sound.file && sound.outline.readOnly} onDone={close} />
      </Dialog>
    </div>
  );
}
