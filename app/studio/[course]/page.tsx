import { type UnitProps, unitPage } from '@/app/studio/author.ts';
import { OutlinePage } from '@/lib/ui/author/studio/outline-page.tsx';
import { orRefusalPage } from '@/lib/ui/author/studio/refusal-page.tsx';

export const metadata = { title: 'Studio' };

export default async function Page(props: UnitProps) {
  const { viewer, unit } = await unitPage(props);
  return orRefusalPage(OutlinePage({ userId: viewer.id, unit }));
}
