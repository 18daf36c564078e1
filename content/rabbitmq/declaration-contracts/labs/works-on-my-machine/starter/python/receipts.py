import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('receipts', durable=True)
channel.queue_declare('payments', durable=True, arguments={'x-max-length': 1000})


def send_receipt(channel, method, properties, body):
    payment = json.loads(body)
    channel.basic_publish('', 'receipts', f"receipt for {payment['id']}".encode())
    channel.basic_ack(method.delivery_tag)


channel.basic_qos(prefetch_count=5)
channel.basic_consume('payments', send_receipt)
channel.start_consuming()
