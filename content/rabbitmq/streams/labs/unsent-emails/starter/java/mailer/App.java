package lab;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;
import com.rabbitmq.client.MessageProperties;
import java.io.IOException;

public class App {
    /** Publishes one message, and waits for its confirm. */
    static void send(Channel channel, String queue, byte[] body) throws IOException {
        channel.basicPublish("", queue, MessageProperties.MINIMAL_PERSISTENT_BASIC, body);
        try {
            channel.waitForConfirmsOrDie();
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();
            channel.basicQos(1);

            DeliverCallback onOrder = (tag, delivery) -> {
                send(channel, "emails", delivery.getBody());
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicConsume("orders.log", false, onOrder, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
