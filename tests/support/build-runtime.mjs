import { ensure } from '../../scripts/setup/ensure.mjs';

export const setup = () => ensure(['runtime']);
