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


channel.basic_qos(prefetch_count=100)
channel.basic_consume('ledger', record, arguments={'x-stream-offset': 'first'})
channel.start_consuming()
