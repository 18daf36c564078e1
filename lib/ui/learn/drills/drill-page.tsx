import { ArrowLeft } from 'lucide-react';
import type { Course } from '../../../content/course.ts';
import { drillFolders } from '../../../content/drills.ts';
import type { LoadedLab } from '../../../content/labs/load-lab.ts';
import type { Parsed } from '../../../content/problem.ts';
import { BrowserNotice } from '../../kit/browser-notice.tsx';
import { buttonClass } from '../../kit/button.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { practiceView } from '../../workbench/lab/practice-view.ts';
import { Lab } from '../../workbench/lab.tsx';
import { Problems } from '../prose/problems.tsx';
import { DrawButton } from './drill-list.tsx';
import styles from './drills.module.css';

const QUIET = { variant: 'ghost', size: 'small' } as const;

export function DrillPage({ course, id, drill }: { course: Course; id: string; drill: Parsed<LoadedLab> }) {
  const { value: lab, problems } = drill;
  const others = drillFolders(course).flatMap((folder) => (folder.id === id ? [] : folder.id));
  return (
    <main id="main" tabIndex={-1} className={styles.drill}>
      <h1 className="visually-hidden">On-call drill</h1>
      <div className={styles.top}>
        <PageLink href="/drills" className={buttonClass(QUIET)}>
          <ArrowLeft size={15} aria-hidden /> All drills
        </PageLink>
        {others.length > 0 && <DrawButton {...QUIET} course={course.id} ids={others} label="Draw another" />}
      </div>
      <h2 className="visually-hidden">The incident</h2>
      <BrowserNotice />
      {lab ? (
        <Lab key={`${course.id} ${id} ${lab.version}`} lab={practiceView(course, lab)} />
      ) : (
        <Problems what="lab" course={course} problems={problems} />
      )}
    </main>
  );
}
