// The page with which a route answers a browser that another site has sent. It needs no cookie and no other file, so it
// shows in any frame.
import escapeHtml from 'escape-html';

export interface PlainPage {
  title: string;
  text: string;
  link?: { href: string; label: string; isNewWindow?: boolean };
  /** A button that asks the LMS to close its frame. */
  closeLabel?: string;
}

const STYLE = `
  :root { color-scheme: light dark; font: 100% / 1.55 system-ui, sans-serif }
  main { max-width: 32rem; margin: 12vh auto 2rem; padding: 0 20px; overflow-wrap: anywhere }
  header { font-weight: 600; opacity: 0.75 }
  h1 { margin: 4px 0 12px; font: 1.75rem / 1.2 georgia, serif }
  a, button { display: inline-block; margin-top: 8px; padding: 10px 18px; border: 0; border-radius: 10px;
    background: #b4440a; color: white; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer }`;

const CLOSE = `document.querySelector('button').onclick = () =>
  (window.opener || window.parent).postMessage({ subject: 'org.imsglobal.lti.close' }, '*')`;

export function plainPage({ title, text, link, closeLabel }: PlainPage, nonce: string): string {
  const target = link?.isNewWindow ? ' target="_blank"' : '';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Warren</title>
<style nonce="${nonce}">${STYLE}</style>
<main>
<header>Warren</header>
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(text)}</p>
${link ? `<a href="${escapeHtml(link.href)}"${target}>${escapeHtml(link.label)}</a>` : ''}
${closeLabel ? `<button>${escapeHtml(closeLabel)}</button><script nonce="${nonce}">${CLOSE}</script>` : ''}
</main>
</html>`;
}
