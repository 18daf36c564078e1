import { bindQueue } from 'warren/lab';
import { drill } from '../shop/drill.ts';

export default drill({ declared: [bindQueue('orders.retry', 'shop', 'order.placed')] });
