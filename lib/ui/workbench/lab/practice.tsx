'use client';

import type { ReactNode } from 'react';
import { InlineText } from '../../kit/inline-text.tsx';
import { useWantsPython } from '../../kit/language-choice.ts';
import type { LabView } from '../../saving/lab-view.ts';
import { useLabWork } from '../../saving/use-lab-work.ts';
import { AssignedNote } from './assigned-note.tsx';
import styles from './language.module.css';
import { LanguageSwitch } from './language-switch.tsx';
import { PythonNote } from './python-note.tsx';
import { usePythonLab } from './use-python-lab.ts';
import { Workbench } from './workbench.tsx';

function InOneLanguage({ lab, note, isLeaving }: { lab: LabView; note: ReactNode; isLeaving: boolean }) {
  const work = useLabWork(lab);
  return (
    <>
      {work.signedIn && <AssignedNote lab={lab} />}
      <Workbench
        lab={lab}
        work={isLeaving ? { ...work, ready: false } : work}
        controls={<LanguageSwitch />}
        note={note}
      />
    </>
  );
}

/** A practice lab, in the language of whoever is here, with their draft and submissions. */
export function PracticeLab({ lab }: { lab: LabView }) {
  const wantsPython = useWantsPython();
  const python = usePythonLab(lab, wantsPython);
  const shown = typeof python === 'object' ? python : lab;
  const note =
    typeof python === 'string' ? (
      <p role="status" className={styles.note}>
        <b>This lab is not in Python.</b> <InlineText text={python} />
      </p>
    ) : (
      python && <PythonNote runnerUrl={lab.runnerUrl} />
    );
  return <InOneLanguage key={shown.language} lab={shown} note={note} isLeaving={wantsPython && !python} />;
}
