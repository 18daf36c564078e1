import { CircleAlert, CircleCheck, LoaderCircle, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Remark } from '../../../authoring/remark.ts';
import { DEFINITION, HARMLESS, isPython, withoutPython } from '../../../authoring/studio/labs/lab-files.ts';
import { yamlValue } from '../../../authoring/studio/labs/yaml-edit.ts';
import { counted } from '../../../words/counted.ts';
import { Button } from '../../kit/button.tsx';
import { Field } from '../../kit/field.tsx';
import { InlineText } from '../../kit/inline-text.tsx';
import { RemoveButton } from '../../kit/list-buttons.tsx';
import { FieldRow, Row } from '../../kit/page.tsx';
import { ErrorLine } from '../../kit/status.tsx';
import { withFields } from '../../kit/use-api.ts';
import { withExpectation } from './answers.ts';
import { adviceFor, describeCatch, withCatch } from './catches.ts';
import styles from './check.module.css';
import { entriesOf } from './forms/shapes.ts';
import type { Check } from './use-check.ts';
import type { Drafting } from './use-lab-draft.ts';

const STAGES = {
  answers: 'Playing every answer',
  mutants: 'Trying small slips in the solution',
  python: 'Playing the answers in Python',
};

interface ReportProps {
  check: Check;
  drafting: Drafting;
  onShow(remark: Remark): void;
}

const forget = (drafting: Drafting, id: string) =>
  drafting.editYaml(HARMLESS, { set: [id], to: undefined }, `Removed “${id}”.`);

export function Outcome({ check, isPublished }: { check: Check; isPublished?: boolean }) {
  const { remarks = [], isCurrent, progress, failure } = check;
  if (failure) {
    return (
      <>
        <ErrorLine error={failure} />
        <Row>
          <Button onClick={check.again}>Check again</Button>
        </Row>
      </>
    );
  }
  const errors = remarks.filter(({ severity }) => severity === 'error').length;
  const [look, Icon, headline, detail] = !isCurrent
    ? [
        'busy',
        LoaderCircle,
        'Checking…',
        progress?.total ? `${STAGES[progress.stage]}: ${progress.done} of ${progress.total}` : 'Reading the lab',
      ]
    : errors > 0
      ? ['bad', CircleAlert, `${counted(errors, 'problem')} to mend`, 'The lab cannot be published until then.']
      : remarks.length > 0
        ? [
            'warn',
            TriangleAlert,
            'The lab works, and could be stronger',
            `It ${isPublished ? 'is' : 'can be'} published, with ${counted(remarks.length, 'thing')} to think about.`,
          ]
        : [
            'good',
            CircleCheck,
            'The lab is sound',
            'The solution passes, the starter fails, and every mistake is caught.',
          ];
  return (
    <div className={styles.outcome} data-look={look}>
      <Icon size={26} aria-hidden />
      <div>
        <strong role="status" aria-label="Check">
          {headline}
        </strong>
        <p>{detail}</p>
        {!isCurrent && (
          <progress
            aria-label="Progress of the check"
            value={progress?.total ? progress.done : undefined}
            max={progress?.total}
          />
        )}
      </div>
      {look === 'bad' && (
        <Button size="small" onClick={check.again}>
          Check again
        </Button>
      )}
    </div>
  );
}

function Survivor({
  remark,
  mutant,
  check,
  drafting,
  onShow,
}: {
  remark: Remark;
  mutant: NonNullable<Remark['mutant']>;
  check: Check;
  drafting: Drafting;
  onShow?(remark: Remark): void;
}) {
  const [isExplaining, setExplaining] = useState(false);
  const { tab, advice } = adviceFor(mutant.id);
  const { catch: offer } = mutant;
  return (
    <li data-severity="warning">
      <div>
        <p>
          <InlineText text={`The solution still passes if it ${mutant.change}.`} />
        </p>
        <pre>
          <span>{remark.line}</span> {drafting.files[remark.file]?.split('\n')[remark.line - 1]?.trim()}
        </pre>
        {onShow && (
          <small>
            <InlineText text={offer ? describeCatch(offer, check.goals[offer.goal]?.title ?? '') : (advice ?? '')} />
          </small>
        )}
        {isExplaining && (
          <form
            onSubmit={withFields(({ why = '' }) => drafting.editYaml(HARMLESS, { set: [mutant.id], to: why.trim() }))}
          >
            <FieldRow>
              <Field
                label="Why it breaks no promise of the brief"
                name="why"
                required
                pattern=".*\S.*"
                maxLength={500}
                autoFocus
              />
              <Button type="submit">Record</Button>
            </FieldRow>
          </form>
        )}
      </div>
      {!isExplaining && (
        <Row>
          {offer && (
            <Button
              size="small"
              variant="primary"
              disabled={!check.isCurrent}
              onClick={() => drafting.change((old) => withCatch(old, offer), 'Added the check.')}
            >
              Add the check
            </Button>
          )}
          {onShow && !offer && (
            <Button size="small" onClick={() => onShow(remark)}>
              Go to the {tab}
            </Button>
          )}
          <Button size="small" onClick={() => setExplaining(true)}>
            It is harmless…
          </Button>
        </Row>
      )}
    </li>
  );
}

function ExpectInstead(props: NonNullable<Remark['instead']> & { drafting: Drafting; disabled: boolean }) {
  const { folder, misses, drafting, disabled } = props;
  const accept = () => drafting.change((old) => withExpectation(old, folder, misses), 'Changed what it should miss.');
  return (
    <Button size="small" disabled={disabled} onClick={accept}>
      Expect what it misses
    </Button>
  );
}

export function Findings({ check, drafting, onShow }: ReportProps) {
  const harmless = entriesOf(yamlValue(drafting.files[HARMLESS] ?? ''));
  const { remarks = [] } = check;
  const others = remarks
    .filter(({ mutant }) => !mutant)
    .sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
  const survivors = remarks.flatMap((remark) =>
    remark.mutant && !Object.hasOwn(harmless, remark.mutant.id) ? { remark, mutant: remark.mutant } : [],
  );
  // A lab.ts keeps its story and goals out of the forms.
  const hasForms = 'story' in entriesOf(yamlValue(drafting.files[DEFINITION] ?? ''));
  const failsInPython = others.some(({ severity, file }) => severity === 'error' && isPython(file));
  return (
    <div className={styles.findings} data-stale={!check.isCurrent || undefined}>
      {others.length > 0 && (
        <ul aria-label="Problems">
          {others.map((remark) => (
            <li key={`${remark.file} ${remark.line} ${remark.message}`} data-severity={remark.severity}>
              <p>
                <InlineText text={remark.message} />
              </p>
              {remark.instead && <ExpectInstead {...remark.instead} drafting={drafting} disabled={!check.isCurrent} />}
              <Button
                size="small"
                onClick={() => (remark.outdated ? forget(drafting, remark.outdated) : onShow(remark))}
              >
                {remark.outdated ? 'Remove it' : 'Show me'}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {failsInPython && (
        <Row>
          <Button size="small" onClick={() => drafting.change(withoutPython, 'Removed the Python version.')}>
            Remove the Python version
          </Button>
        </Row>
      )}
      {survivors.length > 0 && (
        <section>
          <h2>Slips that still pass</h2>
          <p>
            Each is a mutant: the solution with one small change. {hasForms ? 'Make the lab catch it, or say' : 'Say'}{' '}
            why it does no harm.
          </p>
          <ul aria-label="Slips that still pass">
            {survivors.map((survivor) => (
              <Survivor
                key={survivor.mutant.id}
                {...survivor}
                check={check}
                drafting={drafting}
                onShow={hasForms ? onShow : undefined}
              />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function CheckTab(props: ReportProps) {
  const { check, drafting } = props;
  const harmless = Object.entries(entriesOf(yamlValue(drafting.files[HARMLESS] ?? '')));
  return (
    <div className={styles.report}>
      <Outcome check={check} isPublished={!drafting.isChanged} />
      <Findings {...props} />
      {harmless.length > 0 && (
        <section className={styles.findings}>
          <h2>Recorded as harmless</h2>
          <ul aria-label="Recorded as harmless">
            {harmless.map(([id, why]) => (
              <li key={id}>
                <div>
                  <p>
                    <InlineText text={String(why)} />
                  </p>
                  <small>{id}</small>
                </div>
                <RemoveButton name={id} onClick={() => forget(drafting, id)} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
