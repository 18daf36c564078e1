import { useState } from 'react';

/** How the student has arranged a lab: whether it fills the window, and the code's share of its column's height. */
export function useArrangement() {
  const [wantsFull, setFull] = useState(false);
  const [codeShare, setCodeShare] = useState(64);
  return { wantsFull, setFull, codeShare, setCodeShare };
}

export type Arrangement = ReturnType<typeof useArrangement>;
