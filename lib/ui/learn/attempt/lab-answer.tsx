import { type ReactNode, useMemo, useState } from 'react';
import type { ShownLab } from '../../../classroom/attempts/records.ts';
import { type Answer, isBlank } from '../../../quiz/answer.ts';
import { codeIn, isChanged, languageIn, withCode } from '../../../quiz/lab-answer.ts';
import type { Language, SourceFiles } from '../../../sandbox/source.ts';
import { useWantsPython } from '../../kit/language-choice.ts';
import type { LabView } from '../../saving/lab-view.ts';
import type { Saving } from '../../saving/save-state.ts';
import { type LabWork, savedWork } from '../../saving/use-lab-work.ts';
import { AssignedLab } from '../../workbench/lab/assigned-lab.tsx';
import styles from '../../workbench/lab/language.module.css';
import { LANGUAGE_NAMES, LanguageSwitch } from '../../workbench/lab/language-switch.tsx';
import { useArrangement } from '../../workbench/lab/use-arrangement.ts';
import { filesOf } from './attempt-session.ts';

/** How long typing may go unsent. */
const DELAY_MS = 1500;

const starterIn = (lab: ShownLab, language: Language) => ((language === 'python' && lab.python) || lab).starter;

export const hasWritten = (answer: Answer | undefined, lab: ShownLab, language = languageIn(answer)) =>
  isChanged(codeIn(answer, language), starterIn(lab, language));

const otherThan = (language: Language) => (language === 'python' ? 'javascript' : 'python');

/** Code that is back to its starter is never handed in before real work. */
function edited(answer: Answer, lab: ShownLab, language: Language, files: SourceFiles): Answer {
  const next = withCode(filesOf(answer, lab.starter), language, files);
  const other = otherThan(language);
  return hasWritten(next, lab) || !hasWritten(next, lab, other) ? next : withCode(next, other, codeIn(next, other));
}

function HandedInNote({ lab, answer, shown }: { lab: ShownLab; answer: Answer; shown: Language }) {
  const handedIn = languageIn(answer);
  const other = otherThan(handedIn);
  return (
    <p role="status" aria-label="What is handed in" className={styles.note}>
      {hasWritten(answer, lab) || hasWritten(answer, lab, other) ? (
        <>
          <b>Your {LANGUAGE_NAMES[handedIn]} code is what you hand in.</b>{' '}
          {shown !== handedIn
            ? `Change this ${LANGUAGE_NAMES[shown]} code to hand it in instead.`
            : hasWritten(answer, lab, other) && `Your ${LANGUAGE_NAMES[other]} code is kept, and is not graded.`}
        </>
      ) : (
        'Write this lab in JavaScript or in Python. Both are graded in the same way.'
      )}
      {lab.python?.isOff && ' Python is switched off on this site, so it cannot be run for now. Tell staff.'}
    </p>
  );
}

interface LabAnswerProps {
  lab: LabView & ShownLab;
  saving: Saving<Answer>;
  locked: boolean;
  whileFull: ReactNode;
}

/** A lab question's workbench. The language on show is handed in, but a look at the other's starter changes nothing. */
export function LabAnswer({ lab, saving, locked, whileFull }: LabAnswerProps) {
  const answer = saving.value;
  const arrangement = useArrangement();
  const wantsPython = useWantsPython();
  const [lookingAt, setLookingAt] = useState<Language>();
  const { python } = lab;
  const hasChoice = python !== undefined && (!python.isOff || hasWritten(answer, lab, 'python'));
  const usual = isBlank(answer) && wantsPython ? 'python' : languageIn(answer);
  // Once there is code in that language, the answer says what is shown, as another tab may change it.
  const looked = lookingAt && !hasWritten(answer, lab, lookingAt) ? lookingAt : undefined;
  const language = hasChoice ? (looked ?? usual) : 'javascript';
  const shown = useMemo(() => ({ ...lab, ...(language === 'python' && lab.python), language }), [lab, language]);

  const work = useMemo((): LabWork => {
    const { value, theirs, spare } = saving;
    const shownOf = (version: Answer) => filesOf(codeIn(version, language), shown.starter);
    const asFiles = savedWork({
      ...saving,
      value: shownOf(value),
      theirs: theirs === undefined ? undefined : shownOf(theirs),
      spare: spare && { ...spare, value: shownOf(spare.value) },
      set(files) {
        setLookingAt(language);
        saving.set(edited(value, lab, language, files), DELAY_MS);
      },
    });
    return { ...asFiles, signedIn: true, frozen: locked, passed: false, submissions: [] };
  }, [lab, shown.starter, language, saving, locked]);

  function switchTo(next: Language) {
    setLookingAt(next);
    if (locked || next === languageIn(answer) || !hasWritten(answer, lab, next)) return;
    saving.set(withCode(answer, next, codeIn(answer, next)), 0);
  }

  return (
    <AssignedLab
      lab={shown}
      work={work}
      whileFull={whileFull}
      arrangement={arrangement}
      controls={hasChoice && <LanguageSwitch chosen={language} onChoose={switchTo} />}
      note={hasChoice && <HandedInNote lab={lab} answer={answer} shown={language} />}
    />
  );
}
