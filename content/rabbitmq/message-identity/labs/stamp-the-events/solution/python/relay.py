import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    events = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.

for event in events:
    properties = pika.BasicProperties(
        delivery_mode=2,
        content_type='application/json',
        message_id=str(event['row']),
        timestamp=event['occurredAt'] // 1000,
    )
    channel.basic_publish('', 'events', json.dumps(event), properties)

connection.close()
