import json
import os

import pika

url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()


def record(channel, method, properties, body):
    order = json.loads(body)
    print(f"{order['id']}: {order['quantity']} x {order['product']}")
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('ledger', record)
channel.start_consuming()
