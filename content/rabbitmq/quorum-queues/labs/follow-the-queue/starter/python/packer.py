import json
import os

import pika


def pack(channel, method, properties, body):
    print(f"Packed {json.loads(body)['id']}")
    channel.basic_ack(method.delivery_tag)


url = os.environ.get('AMQP_URL', 'amqp://localhost')
connection = pika.BlockingConnection(pika.URLParameters(url))
channel = connection.channel()
channel.basic_qos(prefetch_count=5)
channel.basic_consume('packing', pack)
channel.start_consuming()
