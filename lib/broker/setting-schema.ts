import { z } from 'zod';
import { isVhostName, VHOST_NAME_RULE } from './virtual-host.ts';

const bytes = z.int().min(1, 'must be at least 1');

/** The fields of a `BrokerSetting`, for the schemas of labs and experiments. */
export const brokerSettingShape = {
  vhost: z
    .string()
    .refine(isVhostName, VHOST_NAME_RULE)
    .meta({ title: 'Virtual host', description: 'Its name, which AMQP_URL then ends with. It is / unless set.' })
    .optional(),
  defaultQueueType: z
    .enum(['classic', 'quorum', 'stream'])
    .meta({ title: 'Default queue type', description: 'For a durable queue that is declared without a type.' })
    .optional(),
  memoryWatermark: bytes
    .meta({
      title: 'Memory watermark',
      description: 'The bytes of a node’s memory that messages may take before an alarm.',
    })
    .optional(),
  diskSpace: bytes
    .meta({ title: 'Disk space', description: 'The bytes of a node’s disk that messages may take before an alarm.' })
    .optional(),
};
