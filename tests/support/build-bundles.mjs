import { ensure } from '../../scripts/setup/ensure.mjs';

/** All but the site itself. Its pages, which some tests call, name the browser's bundles. */
export const setup = () => ensure(['runtime', 'editor', 'diagrams', 'maths', 'pyodide']);
