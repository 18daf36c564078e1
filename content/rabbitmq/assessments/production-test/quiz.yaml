title: "Test: In production"
after: going-live
minutes: 25
shuffleQuestions: true
pools:
  - id: connections
    draw: 2
questions:
  - id: close-without-finishing
    type: predict
    points: 2
    prompt: What is printed?
    parameters:
      count: [7, 8, 9]
      prefetch: [3, 4]
    variants: 4
    code: |
      import { setTimeout as sleep } from 'node:timers/promises';
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      const channel = await connection.createChannel();
      await channel.assertQueue('jobs');
      for (let n = 0; n < {{count}}; n++) channel.sendToQueue('jobs', Buffer.from('job'));

      const held = [];
      await channel.prefetch({{prefetch}});
      const { consumerTag } = await channel.consume('jobs', (message) => held.push(message));
      await sleep(500);
      await channel.cancel(consumerTag);
      channel.ack(held[0]);
      channel.ack(held[1]);
      await sleep(500);
      await channel.close();

      const other = await connection.createChannel();
      console.log(`given ${held.length}, left ${(await other.checkQueue('jobs')).messageCount}`);
      await connection.close();
    options:
      - { id: right, text: "given {{prefetch}}, left {{count - 2}}" }
      - { id: acks-ignored, text: "given {{prefetch}}, left {{count}}" }
      - { id: held-lost, text: "given {{prefetch}}, left {{count - prefetch}}" }
      - { id: refilled, text: "given {{prefetch + 2}}, left {{count - 2}}" }
    explanation: After a cancel nothing more is delivered, but acks still count. Closing requeues the rest.

  - id: long-job
    pool: connections
    type: single
    prompt: A pika consumer calculates for five minutes inside its callback. Each job is finished, the ack fails, and the job comes again. Which change removes the cause?
    options:
      - { id: thread, text: Do the calculation in another thread, correct: true }
      - { id: prefetch, text: Lower the prefetch to one message, feedback: One job is enough to block the heartbeats. }
      - { id: reconnect, text: Reconnect before sending the ack, feedback: The job has already been requeued by then. }
      - { id: timeout, text: Raise the queue’s consumer timeout, feedback: "That is 30 minutes, and was not reached." }

  - id: inside-setup
    pool: connections
    type: single
    prompt: A dashboard uses amqplib’s `recovery`. Its `setup` opens a channel and consumes from the exclusive queue `live`, which other code declared once at the start. What happens after the connection is cut?
    options:
      - { id: missing, text: "`setup` fails, because the queue is gone", correct: true }
      - { id: backlog, text: It gets what was published in the meantime, feedback: The queue went with its connection. }
      - { id: redeclared, text: amqplib declares the queue again first, feedback: It only calls `setup`. }
      - {
          id: locked,
          text: The queue stays locked for 30 minutes,
          feedback: An exclusive queue does not outlive its owner.,
        }

  - id: why-jitter
    pool: connections
    type: single
    prompt: Why should the wait before a reconnect be partly random?
    options:
      - { id: spread, text: So that clients do not all return together, correct: true }
      - { id: order, text: So that requeued messages keep their order, feedback: The wait has no effect on that. }
      - { id: node, text: So that the client picks a different node, feedback: A wait does not change the address. }
      - { id: beat, text: So that the broker misses no heartbeat, feedback: There are none without a connection. }

  - id: how-many-at-once
    type: numeric
    points: 2
    prompt: A consistent-hash exchange feeds {{queues}} queues, which all have a backlog and a single active consumer. Each of {{workers}} workers subscribes to every queue, with a prefetch of {{prefetch}} for each consumer. How many messages are unacknowledged at most?
    parameters:
      queues: [4, 6, 8]
      workers: [3, 5]
      prefetch: [2, 10]
    answer: queues * prefetch
    explanation: Each queue delivers to one consumer, however many subscribe.

  - id: device-readings
    type: single
    prompt: The readings of each of 5,000 devices must be handled in order, and one worker is too slow for them all. Which design does both?
    options:
      - { id: hash-device, text: "Hash the device over queues that each have one active consumer", correct: true }
      - id: hash-reading
        text: Hash the reading’s id over queues that each have one active consumer
        feedback: That parts the readings of one device.
      - id: prefetch-one
        text: Share one queue among workers that each have a prefetch of one
        feedback: Two workers can hold readings of one device.
      - id: more-standbys
        text: Share one queue among workers of which only one is active
        feedback: That is no faster than one worker.

  - id: during-an-alarm
    type: multiple
    points: 2
    prompt: A memory alarm is on. What can a new connection, which has not published, still do?
    options:
      - { id: declare, text: Declare a queue, correct: true }
      - { id: consume, text: Receive and acknowledge messages, correct: true }
      - { id: transient, text: Get a confirm for a transient message, feedback: Any publish blocks it. }
      - { id: empty, text: Get a confirm from a queue that is empty, feedback: The alarm is not about one queue. }

  - id: time-to-alarm
    type: numeric
    points: 2
    prompt: Publishers send {{published}} messages a second, and consumers acknowledge {{acked}}. Each message takes 10 kB of disk, and {{free}} MB are left before the disk alarm. In how many seconds is it raised? Take 1 MB as 1,000 kB.
    parameters:
      published: [300, 600]
      acked: [100, 200]
      free: [6000, 12000]
    answer: free * 100 / (published - acked)
    unit: seconds
    explanation: The backlog grows by the difference between the two rates.

  - id: silent-on-4-3
    type: single
    prompt: A service moves from 4.2 to 4.3 unchanged. Which of these changes its behaviour without raising any error?
    options:
      - { id: nack, text: It retries on a quorum queue with `nack`, correct: true }
      - { id: transient, text: It declares a shared queue that is not durable, feedback: That is refused with 541. }
      - { id: version, text: It declares a queue with `x-queue-version` 1, feedback: That is refused. }
      - { id: reject, text: It retries on a quorum queue with `reject`, feedback: That counts on both releases. }

  - id: rehearse-a-launch
    type: open
    points: 3
    prompt: "`warren probe` finds no loss in a payment service’s definitions. Name three failures that you would still cause on a test broker before the launch, and say for each what the service must do to pass."
    solution: "A point for each failure with its check, up to three. Stop a node or cut the connection: the service subscribes again, and resends what was unconfirmed. Raise an alarm: it stops taking work or waits, makes no duplicates, and its consuming connection is not blocked. Send SIGTERM under load: no payment is left half done. Deliver a message twice: it is charged once. Send a message that always fails: it is parked, and somebody is told."
