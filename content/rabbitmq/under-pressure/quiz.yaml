questions:
  - id: who-is-blocked
    type: multiple
    prompt: Node 2 of a cluster has a disk alarm. Which of these connections are blocked?
    options:
      - { id: same-node, text: One that publishes through node 2, correct: true }
      - { id: other-node, text: "One that publishes through node 1, to an empty queue on node 1", correct: true }
      - {
          id: consumer,
          text: One that only consumes and acknowledges,
          feedback: A connection is blocked only when it publishes.,
        }
      - { id: both, text: One that consumes on one channel and publishes on another, correct: true }

  - id: what-the-publisher-sees
    type: predict
    prompt: The memory alarm is on when this program starts, and clears a minute later. What is printed?
    story: raise-alarm memory; start main.js; advance 60000; clear-alarm memory
    code: |
      import amqp from 'amqplib';

      const connection = await amqp.connect('amqp://localhost');
      connection.on('blocked', () => console.log('blocked'));
      const channel = await connection.createConfirmChannel();
      await channel.assertQueue('orders');
      channel.sendToQueue('orders', Buffer.from('kale'), {}, (error) => console.log(error ? 'nack' : 'ack'));
    options:
      - { id: nack, text: blocked nack, feedback: An alarm refuses nothing. The publish waits. }
      - { id: ack, text: blocked ack, feedback: "The message waited, and was taken when the alarm cleared." }
      - { id: lost, text: blocked, feedback: "The connection stayed open, so the message was still there to be read." }

  - id: waiting-time
    type: numeric
    prompt: A queue has {{ready}} ready messages, and its consumers acknowledge {{rate}} a second. How many minutes will a new message wait?
    parameters:
      ready: [12000, 18000, 36000]
      rate: [20, 50]
    answer: ready / rate / 60
    unit: minutes
    mistakes:
      - { answer: ready / rate, feedback: That is the wait in seconds. }
    feedback: Divide the length by the rate, and turn the seconds into minutes.

  - id: read-the-numbers
    type: matching
    prompt: The ready messages of a queue keep growing. What does each further observation suggest?
    items:
      - { id: none, text: "No consumers, and nothing unacknowledged", match: down }
      - { id: full, text: "Every consumer holds a full prefetch, and there are no acks", match: stuck }
      - { id: steady, text: "There are steady acks, but fewer than publishes", match: slow }
      - { id: again, text: "There are many redeliveries, and few acks", match: poison }
    options:
      - { id: down, text: The service is not subscribed }
      - { id: stuck, text: The consumers are stuck }
      - { id: slow, text: There are too few consumers }
      - { id: poison, text: Messages fail and are requeued }

  - id: lasting-fix
    type: single
    prompt: A queue of debug logs has filled the disk twice this month, and blocked the checkout each time. Which change keeps that from happening again?
    options:
      - id: lower-limit
        text: Lower `disk_free_limit`
        feedback: The alarm then comes a little later, with less room to spare.
      - id: own-connection
        text: Give the checkout a connection of its own
        feedback: An alarm blocks every connection that publishes.
      - id: own-vhost
        text: Move the logs to another virtual host
        feedback: Virtual hosts share their nodes’ disks, and their alarms.
      - id: length-limit
        text: Set `max-length-bytes` on the queue of logs
        correct: true
        feedback: Old logs are dropped, and no other queue is affected.
