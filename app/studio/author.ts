import { notFound } from 'next/navigation';
import { isAuthor } from '@/app/api/studio/for-authors.ts';
import { orNotFound, signedInAt } from '@/app/request.ts';
import { unitAt } from '@/lib/authoring/studio/units.ts';
import { editableCourse } from '@/lib/classroom/courses/access.ts';
import { refusesRequest } from '@/lib/words/refusal.ts';

export interface UnitProps {
  params: Promise<{ course: string; folder?: string[] }>;
}

export const authorPage = () => signedInAt('/studio', isAuthor);

export async function unitPage({ params }: UnitProps) {
  const viewer = await authorPage();
  const { course, folder = [] } = await params;
  const editable = await orNotFound(editableCourse(viewer, course));
  try {
    return { viewer, unit: unitAt(editable, folder.map(decodeURIComponent).join('/')) };
  } catch (error) {
    if (refusesRequest(error) || error instanceof URIError) notFound();
    throw error;
  }
}
