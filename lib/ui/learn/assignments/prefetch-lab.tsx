import { vendorUrl } from '../../../hosts/node/installation.ts';

const SANDBOX = ['worker.js', 'guest.js', 'quickjs.wasm'];
const EDITOR = ['monaco.js', 'monaco.css', 'editor.worker.js', 'ts.worker.js', 'types.json'];

/** A lab's tools are 3 MB. Fetched while a student waits, they cost none of their minutes, and a hall does not ask at once. */
export function PrefetchLab() {
  return (
    <>
      {SANDBOX.map((name) => (
        <link key={name} rel="prefetch" href={`${vendorUrl('runner')}/${name}`} />
      ))}
      {EDITOR.map((name) => (
        <link key={name} rel="prefetch" href={`${vendorUrl('editor')}/${name}`} media="(pointer: fine)" />
      ))}
    </>
  );
}
