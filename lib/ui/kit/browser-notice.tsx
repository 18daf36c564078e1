import 'server-only';
import { OLDEST_BROWSERS } from '../../hosts/browser/supported.ts';
import styles from './browser-notice.module.css';
import { Note } from './status.tsx';

/** Hidden unless `BROWSER_CHECK` has marked the page. It needs no other script, as none may run in such a browser. */
export function BrowserNotice() {
  const { chrome, edge, firefox, safari, ios_saf: ios } = OLDEST_BROWSERS;
  return (
    <>
      <div hidden className={styles.old}>
        <Note tone="bad">
          <b>This browser is too old for Warren.</b> Your code may not run here, and your answers may not be saved.
          Before you start, change to Chrome {chrome}, Edge {edge}, Firefox {firefox}, Safari {safari} or a newer one.
          An iPhone or iPad needs iOS {ios} or newer.
        </Note>
      </div>
      <div hidden className={styles.noWebAssembly}>
        <Note tone="bad">
          <b>This browser cannot run code, because WebAssembly is switched off.</b> Before you start a lab, allow this
          site in the browser’s security settings (in Safari, Lockdown Mode), or change to another browser.
        </Note>
      </div>
    </>
  );
}
