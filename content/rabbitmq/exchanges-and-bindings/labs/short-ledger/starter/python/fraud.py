import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()

channel.queue_declare('payments', durable=True)
channel.queue_bind('payments', 'money', routing_key='payment.*')


def check(channel, method, properties, body):
    payment = json.loads(body)
    print(f"Checked {payment['id']}")
    channel.basic_ack(method.delivery_tag)


channel.basic_consume('payments', check)
channel.start_consuming()
