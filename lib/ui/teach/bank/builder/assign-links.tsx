import { buttonClass } from '../../../kit/button.tsx';
import { Card, Muted, Row, Section } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';

export interface TaughtClass {
  id: string;
  title: string;
}

export function AssignLinks({ quiz, classes, isReady }: { quiz: string; classes: TaughtClass[]; isReady: boolean }) {
  return (
    <Card>
      <Section title="Assign" lead="An assignment keeps the quiz as it is at that moment." />
      {classes.length === 0 ? (
        <Muted>You teach no class of this course yet.</Muted>
      ) : isReady ? (
        <Row>
          {classes.map(({ id, title }) => (
            <PageLink key={id} className={buttonClass()} href={`/teach/${id}/assignments/new?source=quiz:bank:${quiz}`}>
              To {title.length > 32 ? `${title.slice(0, 31)}…` : title}
            </PageLink>
          ))}
        </Row>
      ) : (
        <Muted>Finish the quiz first.</Muted>
      )}
    </Card>
  );
}
