import { notFound } from 'next/navigation';
import { openLab } from '@/app/api/studio/for-lab.ts';
import { unitPage } from '@/app/studio/author.ts';
import { StudioRefusal } from '@/lib/authoring/studio/refusal.ts';
import { BuilderPage } from '@/lib/ui/author/labs/builder-page.tsx';
import { orRefusalPage } from '@/lib/ui/author/studio/refusal-page.tsx';

export const metadata = { title: 'Lab builder' };

export default async function Page(props: { params: Promise<{ course: string; lab: string }> }) {
  const { viewer, unit } = await unitPage(props);
  const page = openLab(viewer, unit.course, (await props.params).lab)
    .then((lab) => BuilderPage({ userId: viewer.id, lab }))
    .catch((error) =>
      error instanceof StudioRefusal && error.kind === 'missing' ? notFound() : Promise.reject(error),
    );
  return orRefusalPage(page);
}
