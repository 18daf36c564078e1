import { courseOrNotFound } from '@/app/request.ts';
import { ReviewPage } from '@/lib/ui/learn/self-study/review-page.tsx';

interface Props {
  params: Promise<{ course: string }>;
}

export async function generateMetadata({ params }: Props) {
  return { title: `Review: ${(await courseOrNotFound((await params).course)).title}` };
}

export default async function Page({ params }: Props) {
  const { id, href, title } = await courseOrNotFound((await params).course);
  return <ReviewPage course={{ id, href, title }} />;
}
