import { drill } from '../shop/drill.ts';

export default drill({ backlog: 16 });
