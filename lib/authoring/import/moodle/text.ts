import { fromHtml } from '../html.ts';
import { type Context, fromMarkdown, fromPlain } from '../markdown.ts';

/** Moodle's own format allows HTML, but `List<String>` is likelier to be meant as text. */
const SURELY_HTML = /<\/(p|b|i|u|em|strong|code|pre|span|div|a|li|su[bp]|td)>|<(br|img)\b/i;

/** Markdown, from text in one of Moodle's formats, as GIFT or Moodle XML names it. */
export function moodleText(text: string, format: string, context: Context): string {
  if (format === 'html' || (format.startsWith('moodle') && SURELY_HTML.test(text))) return fromHtml(text, context);
  return format === 'markdown' ? fromMarkdown(text, context) : fromPlain(text, context.note);
}

/** From a path such as `$course$/top/Routing/Topics`, in which `//` is a slash of a name. */
export function categoryIn(path: string): string | undefined {
  const names = path.split(/(?<!\/)\/(?!\/)/).map((name) => name.replaceAll('//', '/').trim());
  const own = names.filter((name, at) => name && !(at < 2 && /^(\$\w+\$|top)$/.test(name)));
  return own.join(' › ') || undefined;
}
