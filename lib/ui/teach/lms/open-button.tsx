import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, type ButtonLook } from '../../kit/button.tsx';
import { launchPath } from './paths.ts';

interface OpenButtonProps extends ButtonLook {
  launch: string;
  secret: string;
  children: ReactNode;
}

/** Leaves the LMS's frame for a new window. It is a form and not a link, which could be passed on to someone else. */
export function OpenButton({ launch, secret, children, ...look }: OpenButtonProps) {
  return (
    <form method="post" action={`/api/${launchPath(launch, 'open')}`} target="_blank" rel="noopener">
      <input type="hidden" name="secret" value={secret} />
      <Button type="submit" {...look}>
        {children} <ExternalLink size={16} />
      </Button>
    </form>
  );
}
