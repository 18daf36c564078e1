import type { Release } from '../../../broker/events.ts';
import type { LabOutline } from '../../../grader/report.ts';
import { choose, useChoice } from '../../kit/language-choice.ts';
import styles from './language.module.css';

const nameOf = (release: Release) => `RabbitMQ ${release}`;
const releasesOf = ({ release, alsoOn }: LabOutline) => (alsoOn ? [release, alsoOn].sort() : []);

/** The one that the reader chose last, in any lab, if this lab runs on it. */
export function useRelease(outline: LabOutline): Release {
  const releases = releasesOf(outline);
  const choice = useChoice(releases.map(nameOf));
  return releases.find((release) => nameOf(release) === choice) ?? outline.release;
}

export const rememberRelease = (release: Release) => choose(nameOf(release), null);

interface ReleaseSwitchProps {
  outline: LabOutline;
  chosen: Release;
  onChoose(release: Release): void;
}

export function ReleaseSwitch({ outline, chosen, onChoose }: ReleaseSwitchProps) {
  if (!outline.alsoOn) return null;
  return (
    <fieldset aria-label="RabbitMQ release" className={styles.switch}>
      {releasesOf(outline).map((release) => (
        <button
          key={release}
          type="button"
          title={`Run on ${nameOf(release)}`}
          aria-pressed={release === chosen}
          onClick={() => release !== chosen && onChoose(release)}
        >
          {release}
        </button>
      ))}
    </fieldset>
  );
}
