import { MailOpen } from 'lucide-react';
import { memo } from 'react';
import type { Envelope } from '../../figure/view/frame.ts';
import { formatBytes } from '../../grader/explain/words.ts';
import styles from './figure.module.css';

function Rows({ rows }: { rows: [string, string][] }) {
  return (
    <dl>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export const EnvelopeView = memo(function EnvelopeView({ envelope }: { envelope?: Envelope }) {
  return (
    <div className={styles.envelope} data-open={envelope !== undefined} aria-live="polite">
      {envelope ? (
        <>
          <div>
            <p className="eyebrow">Envelope of message {envelope.label}</p>
            <Rows rows={envelope.properties} />
          </div>
          <div>
            <p className="eyebrow">Body · {formatBytes(envelope.bytes)}</p>
            <samp>{envelope.body}</samp>
          </div>
          {envelope.headers.length > 0 && (
            <div className={styles.headers}>
              <p className="eyebrow">Headers</p>
              <Rows rows={envelope.headers} />
            </div>
          )}
        </>
      ) : (
        <p>
          <MailOpen size={16} /> Press a message in a queue to open it.
        </p>
      )}
    </div>
  );
});
