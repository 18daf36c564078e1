import { currentListedCourses, currentViewer } from '@/app/request.ts';
import { vendorUrl } from '@/lib/hosts/node/installation.ts';
import { NEW_LAB_HREF } from '@/lib/ui/author/labs/address.ts';
import { topicsOf } from '@/lib/ui/workbench/lab/lab-site.ts';

/** What both pages of the playground need from the site. */
export async function surroundings() {
  // Where two courses explain one topic, the first is linked.
  const topics = Object.assign({}, ...(await currentListedCourses()).map(topicsOf).reverse());
  const newLabHref = (await currentViewer())?.isAuthor ? NEW_LAB_HREF : undefined;
  return { runnerUrl: vendorUrl('runner'), topics, newLabHref };
}
