import { useEffect, useState } from 'react';
import { rounded } from '../../../../classroom/gradebook/standing.ts';
import { percentText, standingText } from '../../../../classroom/gradebook/words.ts';
import type { BankOffer } from '../../../../classroom/regrade/bank.ts';
import type { Regrade } from '../../../../classroom/regrade/correction.ts';
import type { Effect, Effects } from '../../../../classroom/regrade/effects.ts';
import type { RegradePreview } from '../../../../classroom/regrade/regrade.ts';
import { counted } from '../../../../words/counted.ts';
import { type ApiError, callApi } from '../../../kit/api.ts';
import { Button } from '../../../kit/button.tsx';
import { Checkbox } from '../../../kit/field.tsx';
import { InlineText } from '../../../kit/inline-text.tsx';
import { Muted, Row, Stack } from '../../../kit/page.tsx';
import { PageLink } from '../../../kit/page-link.tsx';
import { Badge, ErrorLine, Note } from '../../../kit/status.tsx';
import { Table } from '../../../kit/table.tsx';
import { Figures } from '../lists.tsx';
import styles from './regrade.module.css';

const ASK_AGAIN_MS = 1000;
/** A class of thousands takes longer than an ordinary request may. */
const PATIENT = { method: 'POST', timeoutMs: 15 * 60_000 } as const;

type Reply = RegradePreview & { bank: BankOffer[] };

function usePreview(path: string, body: Regrade) {
  const [state, setState] = useState<{ preview?: Reply; error?: ApiError }>({});
  useEffect(() => {
    let [isWanted, again]: [boolean, ReturnType<typeof setTimeout>?] = [true];
    async function ask() {
      try {
        const preview = await callApi<Reply>(`${path}/preview`, { ...PATIENT, body });
        if (!isWanted) return;
        setState({ preview });
        if (preview.waiting > 0) again = setTimeout(ask, ASK_AGAIN_MS);
      } catch (error) {
        if (isWanted) setState({ error: error as ApiError });
      }
    }
    void ask();
    return () => {
      isWanted = false;
      clearTimeout(again);
    };
  }, [path, body]);
  return state;
}

const shareOf = ({ points, maxPoints }: Effect['after']) => (maxPoints > 0 ? (points ?? 0) / maxPoints : 0);
/** In percentage points, since the total may change as well. */
const gainOf = ({ before, after }: Effect) => Math.round((shareOf(after) - shareOf(before)) * 1000) / 10;

function EffectsTable({ effects: { students, mean, running, marked } }: { effects: Effects }) {
  const gains = students.filter(({ moves }) => moves).map(gainOf);
  return (
    <>
      <Figures
        figures={{
          'Go up': gains.filter((gain) => gain > 0).length,
          'Go down': gains.filter((gain) => gain < 0).length,
          'Mean of the attempts': `${percentText(mean.before)} → ${percentText(mean.after)}`,
        }}
      />
      {running > 0 && (
        <Note>
          Still running: {counted(running, 'attempt')}. Each goes on as it is, and is graded by the corrected keys.
        </Note>
      )}
      {marked > 0 && (
        <Note>Marks that staff gave to {counted(marked, 'answer')} are kept, as a share of the points.</Note>
      )}
      {students.length === 0 ? (
        <Note>Nobody’s score changes.</Note>
      ) : (
        <Table label="Scores that change">
          <thead>
            <tr>
              <th scope="col">Student</th>
              {['Now', 'After', 'Change'].map((title) => (
                <th key={title} scope="col" data-number>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students
              .toSorted((a, b) => gainOf(a) - gainOf(b))
              .map((effect) => {
                const [{ id, name, before, after, kept, isPending }, gain] = [effect, gainOf(effect)];
                return (
                  <tr key={id}>
                    <th scope="row">
                      {name} {isPending && <Muted>so&nbsp;far</Muted>}{' '}
                      {kept && <Muted>Override stays: {standingText(kept)}</Muted>}
                    </th>
                    <td data-number>{standingText(before)}</td>
                    <td data-number>{standingText(after)}</td>
                    <td data-number>
                      {kept ? (
                        <Badge>None</Badge>
                      ) : (
                        <Badge tone={gain < 0 ? 'bad' : gain > 0 ? 'good' : 'neutral'}>
                          {gain < 0 ? '−' : '+'}
                          {Math.abs(gain)}%
                        </Badge>
                      )}
                    </td>
                  </tr>
                );
              })}
          </tbody>
        </Table>
      )}
    </>
  );
}

function BankChoice({
  offers,
  isWanted,
  onChange,
}: {
  offers: BankOffer[];
  isWanted: boolean;
  onChange(isWanted: boolean): void;
}) {
  const listed = (can: boolean) =>
    offers.flatMap(({ number, id, canCorrect }) => (canCorrect === can ? `question ${number} (${id})` : [])).join(', ');
  const [correctable, edited] = [listed(true), listed(false)];
  return (
    <>
      {correctable && (
        <Checkbox
          label="Correct the original in my bank too"
          hint={`For ${correctable}. Its points, and other assignments, stay as they are.`}
          checked={isWanted}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
      {edited && <Note>In your bank, you have edited {edited} since this was assigned. Correct it there by hand.</Note>}
    </>
  );
}

interface PreviewProps {
  path: string;
  regrade: Regrade;
  auditHref: string;
  onApplied(outcome: { changed: number; version: string; inBank?: number }): void;
  /** Loads the keys as they are now, and makes the same corrections to those. */
  onOutdated(): void;
  onCancel(): void;
}

export function Preview({ path, regrade, auditHref, onApplied, onOutdated, onCancel }: PreviewProps) {
  const { preview, error } = usePreview(path, regrade);
  const [{ busy, failure }, setState] = useState<{ busy?: boolean; failure?: ApiError }>({});
  const { changes = [], maxPoints, waiting = 0, effects, bank = [] } = preview ?? {};
  const [wantsBank, setWantsBank] = useState(true);
  const correctsBank = wantsBank && bank.some(({ canCorrect }) => canCorrect);
  const refusal = error ?? failure;
  async function apply() {
    if (busy) return;
    setState({ busy: true });
    try {
      onApplied(await callApi(path, { ...PATIENT, body: { ...regrade, correctsBank } }));
    } catch (caught) {
      setState({ failure: caught as ApiError });
    }
  }
  return (
    <Stack>
      <ul className={styles.changes}>
        {changes.map((change) => (
          <li key={change}>
            <InlineText text={change} />
          </li>
        ))}
        {maxPoints && maxPoints.before !== maxPoints.after && (
          <li>
            The assignment is out of {rounded(maxPoints.after)}, not {rounded(maxPoints.before)}.
          </li>
        )}
      </ul>
      {effects && <EffectsTable effects={effects} />}
      {!effects && !error && (
        <Note role="status">
          {waiting > 0 ? `Running students’ code against the mended lab: ${waiting} to go.` : 'Working out the scores…'}
        </Note>
      )}
      <Stack className={styles.confirm}>
        <BankChoice offers={bank} isWanted={wantsBank} onChange={setWantsBank} />
        {failure && (failure.offline || failure.status >= 500) ? (
          <Note tone="warn" role="alert">
            The server did not confirm this regrade, but it may have been made, or still be running. Once it is made,
            the <PageLink href={auditHref}>audit trail</PageLink> lists it. Trying again is safe: it cannot apply twice.
          </Note>
        ) : (
          <ErrorLine error={refusal?.message} />
        )}
        {busy && <Muted role="status">A large class can take minutes. It goes on even if you close this.</Muted>}
        <Row>
          <Button variant="primary" aria-disabled={busy} disabled={!effects} onClick={apply}>
            {busy ? 'Regrading…' : 'Regrade'}
          </Button>
          {refusal?.status === 409 && <Button onClick={onOutdated}>Load the latest, and keep my corrections</Button>}
          <Button disabled={busy} onClick={onCancel}>
            Back to the questions
          </Button>
        </Row>
      </Stack>
    </Stack>
  );
}
