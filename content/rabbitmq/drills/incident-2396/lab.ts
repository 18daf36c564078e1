import { drill } from '../shop/drill.ts';

export default drill({
  commands: `rabbitmqctl set_policy capacity '^orders$' '{"max-length": 100000, "overflow": "reject-publish"}' --priority 5 --apply-to queues`,
});
