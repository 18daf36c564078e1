/** What a lab, an experiment or a command may choose about a broker, besides its nodes and release. */
import type { ResourceOptions } from './alarms/machine.ts';
import type { VirtualHostOptions } from './virtual-host.ts';

export type BrokerSetting = VirtualHostOptions & ResourceOptions;

/** Only what has been chosen, out of something that holds more. */
export function brokerSettingIn({ vhost, defaultQueueType, memoryWatermark, diskSpace }: BrokerSetting): BrokerSetting {
  const entries = Object.entries({ vhost, defaultQueueType, memoryWatermark, diskSpace });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
