import type { OutputLine, ProgramRun, RunLog } from '../../../grader/report.ts';
import { Console } from '../details/console.tsx';
import styles from './drill.module.css';

/** The latest start of each of the learner's programs. */
const servicesIn = ({ programs }: RunLog) => [
  ...new Map(programs.filter(isService).map((run) => [run.file, run])).values(),
];

const isService = ({ file, name }: ProgramRun) => file !== null && !name.startsWith('rabbitmqctl');

const serviceOf = (runName: string) => runName.replace(/#\d+$/, '');

export function Services({ log }: { log: RunLog }) {
  return (
    <ul aria-label="Services" className={styles.services}>
      {servicesIn(log).map(({ name, outcome }) => (
        <li key={name} data-down={outcome !== 'running' || undefined}>
          {serviceOf(name)}{' '}
          <span className={outcome === 'running' ? 'visually-hidden' : undefined}>
            {outcome === 'running' ? 'is running' : 'is down'}
          </span>
        </li>
      ))}
    </ul>
  );
}

function lastWords({ name, ended, error, outcome }: ProgramRun): OutputLine[] {
  const [frame] = error?.frames ?? [];
  const thrown = error && `${error.name}: ${error.message}${frame ? `\n    at ${frame.file}:${frame.line}` : ''}`;
  const text = thrown ?? (outcome === 'limit' && 'It was stopped, because it passed a limit of the sandbox.');
  return text ? [{ ...ended, program: name, stream: 'stderr', text }] : [];
}

/** What the services printed, and the errors that ended them. */
export function Logs({ log }: { log: RunLog }) {
  const runs = log.programs.filter(isService);
  const names = new Set(runs.map(({ name }) => name));
  const lines = [...log.output.filter(({ program }) => names.has(program)), ...runs.flatMap(lastWords)];
  const output = lines.sort((a, b) => a.at - b.at).map((line) => ({ ...line, program: serviceOf(line.program) }));
  return <Console output={output} follow />;
}
