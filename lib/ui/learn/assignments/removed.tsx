import { buttonClass } from '../../kit/button.tsx';
import { Page, PageHeading, Row } from '../../kit/page.tsx';
import { PageLink } from '../../kit/page-link.tsx';
import { Note } from '../../kit/status.tsx';

export function Removed({ title, message }: { title: string; message: string }) {
  return (
    <Page narrow>
      <PageHeading title={title} />
      <Note tone="warn">{message}</Note>
      <Row>
        <PageLink href="/classes" className={buttonClass()}>
          Go to your classes
        </PageLink>
      </Row>
    </Page>
  );
}
