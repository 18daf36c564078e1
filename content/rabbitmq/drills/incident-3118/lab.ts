import { declareQueue } from 'warren/lab';
import { drill } from '../shop/drill.ts';

export default drill({
  declared: [declareQueue('page-views')],
  commands: `rabbitmqctl set_operator_policy analytics '^pa' '{"max-length": 4}' --apply-to queues`,
});
