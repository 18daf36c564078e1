import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    mails = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.

for mail in mails:
    properties = pika.BasicProperties(
        delivery_mode=2,
        content_type='application/json',
        headers={name: mail['fields'][name] for name in ['Language', 'Trace-Id'] if name in mail['fields']},
    )
    channel.basic_publish('', 'tickets', json.dumps({'id': mail['id'], 'subject': mail['subject']}), properties)

connection.close()
