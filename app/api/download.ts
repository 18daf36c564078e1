/** A file for the browser to save. The name may be a user's text. */
export function download(name: string, body: BodyInit, type = 'text/csv; charset=utf-8') {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}._]+/gu, '-').replace(/^[.-]+/, '');
  const ascii = safe.replace(/[^\w.-]/g, '_');
  const disposition = `attachment; filename="${ascii}"; filename*=UTF-8''${encodeURIComponent(safe)}`;
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Disposition': disposition, 'Cache-Control': 'no-store' },
  });
}
