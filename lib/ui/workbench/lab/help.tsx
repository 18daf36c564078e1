import { Download, FlaskConical, GitCompareArrows, History, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { createPortal } from 'react-dom';
import type { LabReport } from '../../../grader/report.ts';
import type { SourceFiles } from '../../../sandbox/source.ts';
import { Button, buttonClass } from '../../kit/button.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import type { LabView } from '../../saving/lab-view.ts';
import type { LabWork, Submission } from '../../saving/use-lab-work.ts';
import { playgroundUrl } from '../playground-link.ts';
import type { Compared } from './comparison.tsx';
import { Debrief } from './debrief.tsx';
import { downloadFolder } from './download.ts';
import { sameFiles } from './draft-files.ts';
import styles from './help.module.css';
import { OwnMachine } from './own-machine.tsx';
import { projectFolder, withSetup } from './project-folder.ts';
import { useRelease } from './release-switch.tsx';
import { afterReplacing, afterSwapping, type Replacement } from './replacement.ts';
import { Submissions } from './submissions.tsx';
import { timeOf } from './verdict.tsx';

interface HelpProps {
  lab: LabView;
  work: LabWork;
  /** The draft, with the lab's inputs beside it. */
  everyFile: SourceFiles;
  setup: string | undefined;
  /** Where hints and submissions open: under the goals, so that the two scroll together. */
  outlet: HTMLElement | null;
  /** Above the goals, since a drill's cause is what the learner has been waiting for. */
  causeOutlet: HTMLElement | null;
  onCompare(compared: Compared): void;
  onReopen(submission: Submission): void;
  onSavedRun(report: LabReport): void;
  onHints(open: number): void;
}

const QUIET = { variant: 'ghost', size: 'small' } as const;

/** What opens may do so past the edge of a pane that scrolls. */
const reveal = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

function TakeAway({ lab: { outline }, everyFile, setup }: Pick<HelpProps, 'lab' | 'everyFile' | 'setup'>) {
  const release = useRelease(outline);
  const playground = useMemo(
    () => playgroundUrl(withSetup(everyFile, setup), { ...outline, release }),
    [everyFile, setup, outline, release],
  );
  return (
    <>
      <Button
        {...QUIET}
        title="Download a folder to run against a real RabbitMQ"
        onClick={() => downloadFolder(outline.id, projectFolder(outline, everyFile, setup))}
      >
        <Download size={14} aria-hidden /> Download
      </Button>
      <a
        className={buttonClass(QUIET)}
        aria-label="Open in playground"
        title="Open in playground"
        href={playground}
        target="_blank"
        rel="noreferrer"
      >
        <FlaskConical size={14} aria-hidden /> Playground
      </a>
    </>
  );
}

export function Help({
  lab,
  work,
  everyFile,
  setup,
  outlet,
  causeOutlet,
  onCompare,
  onReopen,
  onSavedRun,
  onHints,
}: HelpProps) {
  const { outline, starter, solutionUrl } = lab;
  const { hints } = outline;
  const [hintsOpen, setHintsOpen] = useState(0);
  const [hasSeenSolution, setHasSeenSolution] = useState(false);
  const [listing, setListing] = useState(false);
  const [replaced, setReplaced] = useState<Replacement>();
  const untouched = !work.ready || sameFiles(work.files, starter);

  function replace(placed: SourceFiles, action: Replacement['action']) {
    if (!work.ready || sameFiles(placed, work.files)) return;
    setReplaced(afterReplacing(replaced, work.files, { action, placed }));
    work.setFiles(placed);
  }
  function showSolution(source: string) {
    setHasSeenSolution(true);
    onCompare({ name: 'The solution', source });
  }
  function openHint() {
    if (hintsOpen >= hints.length) return;
    setHintsOpen(hintsOpen + 1);
    onHints(hintsOpen + 1);
  }
  function swapBack(last: Replacement) {
    setReplaced(afterSwapping(last, work.files));
    work.setFiles(last.other);
  }

  const isDrill = outline.system !== undefined;
  const debrief = outline.hasDebrief && solutionUrl && (work.passed || work.frozen || hasSeenSolution) && (
    <Debrief solutionUrl={solutionUrl} isDrill={isDrill} />
  );
  const opened = (
    <>
      {!isDrill && debrief}
      <ol className={styles.hints} aria-label="Hints" aria-live="polite">
        {hints.slice(0, hintsOpen).map((hint, index) => (
          <li key={hint} ref={reveal}>
            <b>Hint {index + 1}</b> <InlineText text={hint} />
          </li>
        ))}
      </ol>
      {listing && (
        <div ref={reveal}>
          <Submissions
            submissions={work.submissions}
            onReopen={onReopen}
            onCompare={(submission) =>
              onCompare({ name: `Your submission of ${timeOf(submission)}`, source: submission.files })
            }
            onRestore={({ files }) => replace(files, 'restore')}
          />
        </div>
      )}
    </>
  );

  return (
    <div className={styles.help}>
      <div className={styles.actions}>
        {hints.length > 0 && (
          <Button {...QUIET} aria-disabled={hintsOpen >= hints.length} onClick={openHint}>
            <Lightbulb size={14} aria-hidden />{' '}
            {hintsOpen < hints.length ? `Hint ${hintsOpen + 1} of ${hints.length}` : 'No more hints'}
          </Button>
        )}
        {solutionUrl && (
          <Button {...QUIET} onClick={() => showSolution(solutionUrl)}>
            <GitCompareArrows size={14} aria-hidden /> Solution
          </Button>
        )}
        {work.frozen ? (
          <Button {...QUIET} onClick={() => onCompare({ name: 'The starter', source: starter })}>
            <GitCompareArrows size={14} aria-hidden /> Starter
          </Button>
        ) : (
          <Button {...QUIET} aria-disabled={untouched} onClick={() => replace(starter, 'reset')}>
            <RotateCcw size={14} aria-hidden /> Reset
          </Button>
        )}
        {replaced && (
          <Button size="small" onClick={() => swapBack(replaced)}>
            <Undo2 size={14} aria-hidden /> {replaced.undone ? 'Redo' : 'Undo'} {replaced.action}
          </Button>
        )}
        {work.submissions.length > 0 && !work.frozen && (
          <Button {...QUIET} aria-expanded={listing} onClick={() => setListing(!listing)}>
            <History size={14} aria-hidden /> Submissions
          </Button>
        )}
        {!isDrill && (
          <div className={styles.away}>
            {work.submit && <OwnMachine lab={lab} onOpen={onSavedRun} />}
            <TakeAway lab={lab} everyFile={everyFile} setup={setup} />
          </div>
        )}
      </div>
      {outlet && createPortal(opened, outlet)}
      {isDrill && causeOutlet && createPortal(debrief, causeOutlet)}
    </div>
  );
}
