package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import java.io.File;
import java.util.Map;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        JsonNode reminders = JSON.readTree(new File("input.json"));

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();

            Map<String, Object> toDue = Map.of(
                "x-dead-letter-exchange", "",
                "x-dead-letter-routing-key", "reminders.due");
            // The flags are durable, exclusive and autoDelete.
            channel.queueDeclare("reminders.wait", true, false, false, toDue);

            for (JsonNode reminder : reminders) {
                BasicProperties properties = new BasicProperties.Builder()
                    .deliveryMode(2)
                    .expiration(reminder.get("delayMs").asText())
                    .build();
                channel.basicPublish("", "reminders.wait", properties, JSON.writeValueAsBytes(reminder));
            }
            channel.waitForConfirmsOrDie();
        }
    }
}
