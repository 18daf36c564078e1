import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    mails = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.queue_declare('mail', durable=True)

for mail in mails:
    properties = pika.BasicProperties(delivery_mode=2)
    channel.basic_publish('', 'mail', json.dumps(mail), properties)

connection.close()
