import { Page, PageHeading } from '../../kit/page.tsx';
import { NoticeText } from './notice-text.tsx';

const UNSET = `Whoever runs this site has not given an address here yet.

If you are in a class, ask your instructor, who can reach the administrator. Otherwise, ask whoever sent you to this site.`;

export function ContactPage({ contact }: { contact: string }) {
  return (
    <Page narrow>
      <PageHeading title="Contact" lead="For questions about your account, your data or accessibility." />
      <NoticeText text={contact || UNSET} />
    </Page>
  );
}
