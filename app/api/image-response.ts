export const imageResponse = (bytes: Uint8Array<ArrayBuffer>, type: string) =>
  new Response(bytes, {
    headers: {
      'Content-Type': type,
      'Cache-Control': 'private, max-age=60',
      // An SVG can hold script, which would run if it were opened by itself.
      'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    },
  });
