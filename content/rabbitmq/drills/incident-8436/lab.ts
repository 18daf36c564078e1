import { drill } from '../shop/drill.ts';

export default drill({ restarted: 'services' });
