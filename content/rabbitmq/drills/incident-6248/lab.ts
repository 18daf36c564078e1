import { drill } from '../shop/drill.ts';

export default drill({
  commands: String.raw`rabbitmqctl set_policy retries '^orders\.retry$' '{"message-ttl": 3000, "dead-letter-exchange": "shop"}' --apply-to queues`,
});
