package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"

	amqp "github.com/rabbitmq/amqp091-go"
)

func main() {
	input, err := os.ReadFile("input.json")
	check(err)
	var orders []json.RawMessage
	check(json.Unmarshal(input, &orders))

	connection, err := amqp.Dial(os.Getenv("AMQP_URL"))
	check(err)
	defer connection.Close()
	channel, err := connection.Channel()
	check(err)
	// The flags are durable, autoDelete, exclusive and noWait.
	_, err = channel.QueueDeclare("orders", true, false, false, false, nil)
	check(err)

	for _, body := range orders {
		check(channel.Publish("", "orders", false, false, amqp.Publishing{Body: body}))
	}
	fmt.Println("Sent", len(orders), "orders")
	check(channel.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
