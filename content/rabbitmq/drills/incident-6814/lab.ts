import { drill } from '../shop/drill.ts';

export default drill({ commands: 'rabbitmqctl set_disk_free_limit 500GB' });
