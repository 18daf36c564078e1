// A worker obeys the policy sent with its own script, so only the sandbox's worker may compile WebAssembly.
const workerPolicy = (scripts) => ({
  key: 'Content-Security-Policy',
  value: `default-src 'none'; script-src ${scripts}; connect-src 'self'`,
});

// Python's frame and its worker get an origin of their own, and scripts only from what they are handed.
const pythonPolicy = {
  key: 'Content-Security-Policy',
  value: [
    'sandbox allow-scripts',
    "default-src 'none'",
    "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:",
    "frame-ancestors 'self'",
  ].join('; '),
};

/** @type {import('next').NextConfig} */
export default {
  serverExternalPackages: ['mdx-bundler', 'esbuild', '@prisma/adapter-libsql', 'libsql', '@prisma/adapter-pg', 'pg'],
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // Turns off a route that no page uses.
  images: { unoptimized: true },
  // `npm test` runs tsc.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
  // Nothing reads the server's source maps, and CI builds only once.
  experimental: { turbopackSourceMaps: false, turbopackFileSystemCacheForBuild: !process.env.CI },
  headers: async () => [
    {
      source: '/:path*',
      headers: [
        { key: 'X-Content-Type-Options', value: 'nosniff' },
        { key: 'Referrer-Policy', value: 'same-origin' },
      ],
    },
    {
      source: '/vendor/:bundle/:version/:file+',
      headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }, workerPolicy("'self'")],
    },
    { source: '/vendor/runner/:file+', headers: [workerPolicy("'self' 'wasm-unsafe-eval'")] },
    { source: '/vendor/runner/:version/python-frame.html', headers: [pythonPolicy] },
  ],
};
