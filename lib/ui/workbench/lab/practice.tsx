'use client';

import { InlineText } from '../../kit/inline-text.tsx';
import { useWantsPython } from '../../kit/language-choice.ts';
import type { LabView } from '../../saving/lab-view.ts';
import { useLabWork } from '../../saving/use-lab-work.ts';
import { AssignedNote } from './assigned-note.tsx';
import styles from './language.module.css';
import { LanguageSwitch } from './language-switch.tsx';
import { useArrangement } from './use-arrangement.ts';
import { usePythonLab } from './use-python-lab.ts';
import { Workbench, type WorkbenchProps } from './workbench.tsx';

interface InOneLanguageProps extends Pick<WorkbenchProps, 'lab' | 'controls' | 'note' | 'arrangement'> {
  isLeaving: boolean;
}

function InOneLanguage({ lab, controls, note, arrangement, isLeaving }: InOneLanguageProps) {
  const work = useLabWork(lab);
  return (
    <>
      {work.signedIn && <AssignedNote lab={lab} />}
      <Workbench
        lab={lab}
        work={isLeaving ? { ...work, ready: false } : work}
        controls={controls}
        note={note}
        arrangement={arrangement}
      />
    </>
  );
}

/** A practice lab, in the language of whoever is here, with their draft and submissions. */
export function PracticeLab({ lab }: { lab: LabView }) {
  // A drill's live system runs only JavaScript.
  const hasChoice = lab.outline.system === undefined;
  const wantsPython = useWantsPython() && hasChoice;
  const arrangement = useArrangement();
  const python = usePythonLab(lab, wantsPython);
  const shown = typeof python === 'object' ? python : lab;
  const note = typeof python === 'string' && (
    <p role="status" className={styles.note}>
      <b>This lab is not in Python.</b> <InlineText text={python} />
    </p>
  );
  return (
    <InOneLanguage
      key={shown.language}
      lab={shown}
      controls={hasChoice && <LanguageSwitch chosen={wantsPython ? 'python' : 'javascript'} />}
      note={note}
      arrangement={arrangement}
      isLeaving={wantsPython && !python}
    />
  );
}
