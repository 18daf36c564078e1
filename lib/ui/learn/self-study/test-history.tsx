import type { TestResult } from '../../../classroom/self-study/records.ts';
import { Section } from '../../kit/page.tsx';
import { Badge } from '../../kit/status.tsx';
import { Table } from '../../kit/table.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';
import { useProgressStore } from '../../saving/progress-provider.tsx';
import { LocalTime } from './local-time.tsx';

const SHOWN = 10;

interface Props {
  course: string;
  lessons: string[];
  onServer: TestResult[];
}

export function TestHistory({ course, lessons, onServer }: Props) {
  const { local, viewer } = useProgressStore();
  const inBrowser = (useHydrated() ? local.list('test', course) : [])
    .map(({ value }) => value.result)
    .filter(({ paper }) => !onServer.some((result) => result.paper === paper));
  const results = [...onServer, ...inBrowser]
    .filter((result) => result.lessons.some((id) => lessons.includes(id)))
    .sort((a, b) => b.judgedAt - a.judgedAt);
  if (results.length === 0) return null;
  const lead = results.length > SHOWN && `These are the latest ${SHOWN} of ${results.length}.`;
  return (
    <Section title="Your results" lead={lead}>
      <Table label="Your results">
        <thead>
          <tr>
            <th scope="col">Submitted</th>
            <th scope="col">Right</th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {results.slice(0, SHOWN).map((result) => (
            <tr key={result.paper}>
              <td>
                <LocalTime at={result.judgedAt} form="moment" />
              </td>
              <td>
                {result.right} of {result.total}
              </td>
              <td>
                {viewer && inBrowser.includes(result) ? (
                  <Badge tone="warn">Not in your account yet</Badge>
                ) : (
                  <Badge tone={result.passed ? 'good' : 'neutral'}>{result.passed ? 'Passed' : 'Not passed'}</Badge>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Section>
  );
}
