import json
import os

import pika

with open('input.json', encoding='utf-8') as file:
    ledger = json.load(file)

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()  # Each publish now waits until the broker has taken it.
channel.basic_qos(prefetch_count=1)
print(f'The ledger has {len(ledger)} payments')


def charge(properties, body):
    payment = json.loads(body)
    entry = {'payment': properties.message_id, 'customer': payment['customer'], 'cents': payment['cents']}
    channel.basic_publish('', 'charges', json.dumps(entry), pika.BasicProperties(delivery_mode=2))


def on_payment(channel, method, properties, body):
    if not method.redelivered:
        charge(properties, body)
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('payments', on_payment)
channel.start_consuming()
