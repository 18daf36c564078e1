import { readFile } from 'node:fs/promises';
import { type LessonParams, lessonAt } from '@/app/api/courses/[course]/content.ts';
import { forAnyone } from '@/app/api/endpoint.ts';
import { imageResponse } from '@/app/api/image-response.ts';
import { browserOf } from '@/lib/classroom/attempts/browser-cookie.ts';
import { imageFor } from '@/lib/classroom/bank/image-access.ts';
import type { Lesson } from '@/lib/content/course.ts';
import { findImage } from '@/lib/content/images.ts';
import { compileLesson } from '@/lib/content/mdx/compile.ts';
import { found } from '@/lib/words/refusal.ts';

async function isInLessonText({ dir, file: text }: Lesson, file: string): Promise<boolean> {
  const references = (await compileLesson(text)).value?.references ?? [];
  return references.some(({ kind, target }) => kind === 'image' && findImage(dir, target)?.file === file);
}

export const GET = forAnyone<LessonParams & { path: string[] }>(async ({ request, params, viewer }) => {
  const lesson = await lessonAt({ params, viewer });
  const { file, type } = found(findImage(lesson.dir, params.path.join('/')), 'image');
  // A file that the lesson's quiz shows may be a key.
  const [name] = [...(lesson.quiz?.value?.images ?? [])].find(([, image]) => image.file === file) ?? [];
  if (name && !(await isInLessonText(lesson, file))) {
    found(await imageFor(viewer, name, await browserOf(request.headers)), 'image');
  }
  return imageResponse(await readFile(file), type);
});
