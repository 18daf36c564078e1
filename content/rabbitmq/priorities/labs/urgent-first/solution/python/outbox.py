import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    mails = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.queue_declare('mail', durable=True, arguments={'x-max-priority': 2})

PRIORITIES = {'password-reset': 2, 'receipt': 1, 'newsletter': 0}

for mail in mails:
    properties = pika.BasicProperties(delivery_mode=2, priority=PRIORITIES[mail['kind']])
    channel.basic_publish('', 'mail', json.dumps(mail), properties)

connection.close()
