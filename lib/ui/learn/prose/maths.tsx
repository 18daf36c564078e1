import { mathsStyles } from '../../../hosts/node/installation.ts';
import { MathsStyles } from './maths-styles.tsx';
import prose from './prose.module.css';

/** `html` is KaTeX's, from when the lesson was compiled. Authors cannot name this component. */
export function Maths({ html, isDisplayed }: { html: string; isDisplayed?: boolean }) {
  const scrolls = isDisplayed && { role: 'group', 'aria-label': 'Formula', tabIndex: 0 };
  return (
    <>
      <MathsStyles href={mathsStyles()} />
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: KaTeX escapes the formula */}
      <span className={prose.maths} {...scrolls} dangerouslySetInnerHTML={{ __html: html }} />
    </>
  );
}
