'use client';

import '@/lib/ui/kit/theme/tokens.css';
import '@/lib/ui/kit/theme/global.css';
import ErrorPage from './error.tsx';

/** For a failure in the layout itself, such as a database that does not answer. */
export default function GlobalError() {
  return (
    <html lang="en">
      <body>
        <title>Something went wrong · Warren</title>
        <ErrorPage />
      </body>
    </html>
  );
}
