'use client';

import { type CSSProperties, useId, useMemo, useRef, useState } from 'react';
import type { WatchedAnswer } from '../../../authoring/dev/watch-answer.ts';
import type { CallSite } from '../../../broker/events.ts';
import { keyOf, openingOf } from '../../../grader/explore/counterexamples.ts';
import { panelProps, Tabs } from '../../kit/tabs.tsx';
import { lineMarksOf, ProblemList } from '../../workbench/details/problem-list.tsx';
import { CodeEditor } from '../../workbench/editor/code-editor.tsx';
import { GoalList } from '../../workbench/lab/goal-list.tsx';
import frame from '../../workbench/lab/outline.module.css';
import { Brief, LabHeader } from '../../workbench/lab/outline.tsx';
import { PlayBar } from '../../workbench/lab/play-bar.tsx';
import { flagsOf, shownPlayOf } from '../../workbench/lab/shown-play.ts';
import { useMoment } from '../../workbench/lab/use-moment.ts';
import { useHasPanes } from '../../workbench/lab/use-panes.ts';
import bench from '../../workbench/lab/workbench.module.css';
import { type TopicLinks, Topics } from '../../workbench/parts/explained.tsx';
import parts from '../../workbench/parts/parts.module.css';
import { RunViewer, type RunViewerHandle } from '../../workbench/viewer/run-viewer.tsx';

/** The workbench, as a student with this answer would see it after Run. Nothing can be edited, saved or submitted. */
export function AnswerPlayer(props: { played: WatchedAnswer; editorUrl: string; topics: TopicLinks }) {
  const { played, editorUrl, topics } = props;
  const { outline, plays, report } = played;
  const panel = useId();
  const hasPanes = useHasPanes();
  const viewer = useRef<RunViewerHandle>(null);
  const [wanted, showPlay] = useState(report.play);
  const watched = plays.find(({ play }) => keyOf(play) === keyOf(wanted)) ?? plays[0];
  const files = useMemo(() => ({ ...played.files, ...watched.inputs }), [played, watched]);
  const shown = useMemo(() => shownPlayOf(watched.log, files, report, watched.play), [watched, files, report]);
  const { play, replay, problems } = shown;
  const flags = useMemo(() => flagsOf(report, play), [report, play]);
  const marks = useMemo(() => lineMarksOf(problems), [problems]);
  const [site, setSite] = useState<CallSite | null>(null);
  const [chosen, setPath] = useState('');
  const paths = Object.keys(files);
  const path = paths.includes(chosen) ? chosen : (paths[0] ?? '');
  const showEvent = (id: number | undefined) => id !== undefined && viewer.current?.show(id);
  const showMoment = useMoment(shown, showPlay, showEvent);
  function follow(next: CallSite | null) {
    setSite(next && { ...next });
    if (next) setPath(next.file);
  }

  return (
    <Topics value={topics}>
      <section
        aria-label={`Lab: ${outline.title}`}
        className={frame.lab}
        style={{ '--lines': files[paths[0] ?? '']?.split('\n').length } as CSSProperties}
      >
        <div className={`${frame.frame} ${parts.tones}`}>
          <h2 className="visually-hidden">The workbench</h2>
          <LabHeader outline={outline} />
          {!hasPanes && <Brief outline={outline} />}
          <div className={frame.codeSide}>
            <div className={`${frame.toolbar} ${bench.files}`}>
              <Tabs
                label="Files"
                panel={panel}
                tabs={paths.map((id) => ({ id, label: id }))}
                selected={path}
                onSelect={setPath}
              />
            </div>
            <div className={frame.code} {...panelProps(panel, path)}>
              <CodeEditor
                {...{ editorUrl, files, path, marks }}
                readOnly
                highlight={site}
                status="Read-only"
                onChange={() => {}}
              />
            </div>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section aria-label="Results" tabIndex={0} className={`${frame.guideSide} ${bench.guide}`}>
            <div className={bench.problems}>
              <ProblemList problems={problems} onOpenSite={follow} onEvent={showEvent} />
            </div>
            <GoalList outline={outline} results={report.goals} onMoment={showMoment} />
          </section>
          <div className={frame.side}>
            <PlayBar grade={report} play={play} onPlay={showPlay} />
            <RunViewer
              ref={viewer}
              replay={replay}
              topics={topics}
              fill={hasPanes}
              flags={flags}
              opensAt={openingOf(report, play)}
              autoplay
              onSite={follow}
              onOpenSite={follow}
            />
          </div>
        </div>
      </section>
    </Topics>
  );
}
