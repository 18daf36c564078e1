package lab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.rabbitmq.client.AMQP.BasicProperties;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.MessageProperties;
import java.io.File;

public class App {
    static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws Exception {
        JsonNode refunds = JSON.readTree(new File("input.json"));

        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(System.getenv("AMQP_URL"));
        try (Connection connection = factory.newConnection()) {
            Channel channel = connection.createChannel();
            channel.confirmSelect();

            BasicProperties persistent = MessageProperties.MINIMAL_PERSISTENT_BASIC;
            for (JsonNode refund : refunds) {
                String country = refund.get("country").asText();
                channel.basicPublish("refunds", country, persistent, JSON.writeValueAsBytes(refund));
            }
            channel.waitForConfirmsOrDie();
            System.out.println("The broker confirmed all " + refunds.size() + " refunds");
        }
    }
}
