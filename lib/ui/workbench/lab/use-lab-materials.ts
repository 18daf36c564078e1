import { useEffect, useState } from 'react';
import type { Variation } from '../../../grader/explore/variation.ts';
import { getRunner } from '../../../hosts/browser/runner.ts';
import type { LabMaterials } from '../../../hosts/worker/jobs.ts';
import type { LabView } from '../../saving/lab-view.ts';

/** What the story gives the programs in one play. */
export function useLabMaterials({ runnerUrl, moduleUrl }: LabView, seed: number, variation?: Variation): LabMaterials {
  const [materials, setMaterials] = useState<LabMaterials>({ inputs: {} });
  useEffect(() => {
    let wanted = true;
    // A lab that cannot give its inputs cannot run either, and says so then.
    const show = (found: LabMaterials) => wanted && setMaterials(found);
    getRunner(runnerUrl)
      .labInputs({ moduleUrl, seed, variation })
      .then(show, () => show({ inputs: {} }));
    return () => {
      wanted = false;
    };
  }, [runnerUrl, moduleUrl, seed, variation]);
  return materials;
}
