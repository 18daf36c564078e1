const LONGEST = 500;

/** Where to go after signing in: what was asked for, if that is a plain path on this site. */
export function safeNext(next: unknown): string {
  const isPath = typeof next === 'string' && next.length <= LONGEST && /^(\/[\w~-]+)+(#[\w-]*)?$/.test(next);
  return isPath && !/^\/(sign-|api\/)/.test(next) ? next : '/';
}
