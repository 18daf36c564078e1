import type { ReactNode } from 'react';
import { refusesRequest } from '../../../words/refusal.ts';
import { Page, PageHeading } from '../../kit/page.tsx';
import { Note } from '../../kit/status.tsx';

/** The page, or the reason why its files cannot be opened. */
export async function orRefusalPage(page: Promise<ReactNode>): Promise<ReactNode> {
  try {
    return await page;
  } catch (error) {
    if (!refusesRequest(error)) throw error;
    return (
      <Page narrow>
        <PageHeading title="This cannot be edited here" back={{ href: '/studio', label: 'Studio' }} />
        <Note tone="bad">{error.message}</Note>
      </Page>
    );
  }
}
