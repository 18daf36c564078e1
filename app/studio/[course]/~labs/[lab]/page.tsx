import { notFound } from 'next/navigation';
import { openLab } from '@/app/api/studio/for-lab.ts';
import { unitPage } from '@/app/studio/author.ts';
import { BuilderPage } from '@/lib/ui/author/labs/builder-page.tsx';
import { orRefusalPage } from '@/lib/ui/author/studio/refusal-page.tsx';
import { refusesRequest } from '@/lib/words/refusal.ts';

export const metadata = { title: 'Lab builder' };

export default async function Page(props: { params: Promise<{ course: string; lab: string }> }) {
  const { viewer, unit } = await unitPage(props);
  const page = openLab(viewer, unit.course, (await props.params).lab)
    .then((lab) => BuilderPage({ userId: viewer.id, lab }))
    .catch((error) => (refusesRequest(error, 404) ? notFound() : Promise.reject(error)));
  return orRefusalPage(page);
}
