'use client';

import { PanelLeft } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { useProgress } from '../../saving/progress-provider.tsx';
import { CourseMeter } from '../course/course-meter.tsx';
import type { CourseView } from '../course/course-view.ts';
import { LessonDot } from '../course/lesson-dot.tsx';
import { isOffRoute } from '../course/standing.ts';
import { StudyLinks, TestLink } from '../course/study-links.tsx';
import { useRoute } from '../course/use-route.ts';
import { type Heading, Outline } from './outline.tsx';
import styles from './sidebar.module.css';

interface SidebarProps {
  course: CourseView;
  /** `course/lesson` */
  current: string;
  headings: Heading[];
}

function Contents({ course, current, headings, onLeave }: SidebarProps & { onLeave?(): void }) {
  const { lessons: states } = useProgress();
  const route = useRoute(course);
  return (
    <nav aria-label="Course" className={styles.contents}>
      <PageLink href={course.href} className={styles.course}>
        {course.title}
      </PageLink>
      <CourseMeter course={course} />
      <StudyLinks courseHref={course.href} />
      {course.modules.map(({ title, optional, lessons, test }) => (
        <div key={title} className={styles.module}>
          <p className="eyebrow">{optional ? `${title} (optional)` : title}</p>
          <ol>
            {lessons.map(({ path, href, title }) => (
              <li key={path}>
                <PageLink
                  href={href}
                  className={styles.lesson}
                  aria-current={path === current ? 'page' : undefined}
                  onClick={path === current ? onLeave : undefined}
                >
                  {title} {isOffRoute(path, route) && <small>Not on route</small>} <LessonDot state={states[path]} />
                </PageLink>
                {path === current && <Outline headings={headings} onLeave={onLeave} />}
              </li>
            ))}
            {test && (
              <li>
                <TestLink test={test} className={styles.lesson} />
              </li>
            )}
          </ol>
        </div>
      ))}
    </nav>
  );
}

/** The course's contents, with the open lesson's outline in its place. It follows the lesson in the order of Tab. */
export function Sidebar(props: SidebarProps) {
  const column = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const link = column.current?.querySelector<HTMLElement>('[aria-current="page"]');
    if (link) column.current?.scrollTo(0, link.offsetTop - innerHeight / 3);
  }, []);

  return (
    <div ref={column} id="course-contents" tabIndex={-1} className={styles.column}>
      <Contents {...props} />
    </div>
  );
}

/** The same in a drawer, for a narrow screen. */
export function ContentsBar(props: SidebarProps) {
  const [open, setOpen] = useState(false);
  return (
    <div className={styles.bar}>
      <Button variant="ghost" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <PanelLeft size={17} /> Contents
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Contents" shape="drawer">
        <Contents {...props} onLeave={() => setOpen(false)} />
      </Dialog>
    </div>
  );
}
