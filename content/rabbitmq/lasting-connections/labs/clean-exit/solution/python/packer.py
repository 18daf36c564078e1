import json
import os

import pika

connection = pika.BlockingConnection(pika.URLParameters(os.environ.get('AMQP_URL', 'amqp://localhost')))
channel = connection.channel()
channel.confirm_delivery()
channel.basic_qos(prefetch_count=2)
running = set()


def send(queue, item):
    channel.basic_publish('', queue, json.dumps(item), pika.BasicProperties(delivery_mode=2))


def pack(channel, method, properties, body):
    order = json.loads(body)
    running.add(method.delivery_tag)
    send('charges', {'charged': order['id']})

    def finish():
        send('parcels', {'packed': order['id']})
        channel.basic_ack(method.delivery_tag)
        running.remove(method.delivery_tag)

    # pika calls `finish` when the packing is done, and goes on delivering until then.
    connection.call_later(order['packingMs'] / 1000, finish)


def shut_down(channel, method, properties, body):
    channel.basic_ack(method.delivery_tag)
    channel.stop_consuming()


channel.basic_consume('orders', pack)
channel.basic_consume('stop', shut_down)
channel.start_consuming()

while running:
    connection.process_data_events(time_limit=0.1)
connection.close()
