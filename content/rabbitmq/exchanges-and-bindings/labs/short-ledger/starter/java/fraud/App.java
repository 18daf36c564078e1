package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.DeliverCallback;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();

            // The flags are durable, exclusive and autoDelete.
            String queue = channel.queueDeclare("payments", true, false, false, null).getQueue();
            channel.queueBind(queue, "money", "payment.*");

            DeliverCallback onPayment = (tag, delivery) -> {
                JsonNode payment = JSON.readTree(delivery.getBody());
                System.out.println("Checked " + payment.get("id").asText());
                channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
            };
            channel.basicConsume(queue, false, onPayment, tag -> {});
            Thread.currentThread().join(); // Leaving this block would close the connection.
        }
    }
}
