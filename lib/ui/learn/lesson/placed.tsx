// The parts of a lesson that depend on which lesson and course they stand in.
import type { ComponentProps, ReactNode } from 'react';
import type { Course, Lesson } from '../../../content/course.ts';
import { figuresOf, noSuchFigure } from '../../../content/figures-file.ts';
import { findLab } from '../../../content/find-lab.ts';
import { imagePath, type Reference } from '../../../content/mdx/links.ts';
import { withoutSolution } from '../../../figure/figures-file.ts';
import { vendorUrl } from '../../../hosts/node/installation.ts';
import { FigureFrame } from '../../figure/figure-frame.tsx';
import { BrowserNotice } from '../../kit/browser-notice.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { topicsOf } from '../../workbench/lab/lab-site.ts';
import { practiceView } from '../../workbench/lab/practice-view.ts';
import { Lab } from '../../workbench/lab.tsx';
import { type CompiledExample, LessonExample } from '../examples/lesson-example.tsx';
import code from '../prose/code.module.css';
import { Problems } from '../prose/problems.tsx';
import prose from '../prose/prose.module.css';
import { Quiz } from '../quiz/quiz.tsx';
import { ChecklistItem } from './checklist-item.tsx';
import { SampleAnswersLink } from './sample-answers-link.tsx';

export interface Place {
  course: Course;
  lesson: Lesson;
  references: Reference[];
}

type Placed<Props = object> = Props & { place: Place };

function missing({ lesson, references }: Place, kind: Reference['kind'], target: string, message: string) {
  const line = references.find((reference) => reference.kind === kind && reference.target === target)?.line ?? 1;
  return { value: undefined, problems: [{ file: lesson.file, line, message }] };
}

export async function PlacedLab({ place, id }: Placed<{ id: string }>) {
  const { course } = place;
  const { value: lab, problems } =
    (await findLab(course, id)) ?? missing(place, 'lab', id, `No lesson has a folder \`labs/${id}\`.`);
  if (!lab) return <Problems what="lab" course={course} problems={problems} />;

  return (
    <div className={prose.wide}>
      <BrowserNotice />
      <Lab key={`${course.id} ${id} ${lab.version}`} lab={practiceView(course, lab)} />
      <SampleAnswersLink course={course.id} lab={id} />
    </div>
  );
}

export function PlacedFigure({ place, id }: Placed<{ id: string }>) {
  const { value: figures, ...file } = figuresOf(place.lesson);
  const figure = figures?.find((one) => one.id === id);
  if (figure) return <FigureFrame figure={withoutSolution(figure)} runnerUrl={vendorUrl('runner')} />;
  const { problems } = figures ? missing(place, 'figure', id, noSuchFigure(id)) : file;
  return <Problems what="figure" course={place.course} problems={problems} />;
}

export function PlacedQuiz({ place }: Placed) {
  const { course, lesson } = place;
  const { value, problems } = lesson.quiz ?? missing(place, 'quiz', '', 'There is no `quiz.yaml` beside this lesson.');
  return value ? <Quiz course={course} quiz={value} /> : <Problems what="quiz" course={course} problems={problems} />;
}

export function PlacedExample({ place, ...example }: Placed<CompiledExample>) {
  return <LessonExample {...example} runnerUrl={vendorUrl('runner')} topics={topicsOf(place.course)} />;
}

export function PlacedChecklistItem({ place, ...item }: Placed<{ id: string; children: ReactNode }>) {
  return <ChecklistItem lesson={`${place.course.id}/${place.lesson.id}`} {...item} />;
}

export function PlacedLink({ place, href = '', ...link }: Placed<ComponentProps<'a'>>) {
  const lesson = /^lesson:(.*)/i.exec(href)?.[1];
  // The lesson may have been unpublished since the link was written.
  if (lesson && !place.course.lessons.some(({ id }) => id === lesson.split('#')[0])) return link.children;
  return lesson ? (
    <PageLink href={`${place.course.href}/${lesson}`}>{link.children}</PageLink>
  ) : (
    <a href={href} {...link} />
  );
}

interface ImageProps {
  src: string;
  alt: string;
  title?: string;
}

export function LessonImage({ src, alt, title }: ImageProps) {
  return (
    <span className={prose.image}>
      {/* biome-ignore lint/performance/noImgElement: content is read at run time, and its sizes are unknown */}
      <img src={src} alt={alt} />
      {title && <span className={code.caption}>{title}</span>}
    </span>
  );
}

export function PlacedImage({ place, src, ...image }: Placed<ImageProps>) {
  const path = imagePath(src)?.split('/').map(encodeURIComponent).join('/');
  return <LessonImage {...image} src={`/api/courses/${place.course.id}/lessons/${place.lesson.id}/images/${path}`} />;
}
